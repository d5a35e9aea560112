import pytest

from cogs.router import InteractionRouter
from cogs.tables.options import OptionsCog


def test_router_duplicate_verb_raises_value_error():
    with pytest.raises(ValueError, match=r"verb '[a-z-]+' is registered twice"):
        InteractionRouter(None, None, None, None, [OptionsCog({}), OptionsCog({})])
