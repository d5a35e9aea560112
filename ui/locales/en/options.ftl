options-reset = -# Put every rule back to:
options-edit = Edit the list
options-back = Back
refused-form-late = I was too slow to open the form. Please tap again.
page-rules = Rules
page-clock = Clock
page-language = Language
page-channels = Channels
