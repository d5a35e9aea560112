button-more-options = More options
button-full-rules = Read all the rules
button-replace-rules = Replace them
lobby-rules-title = This table's rules
mode-heading = Mode
mode-custom = Custom
mode-confirm = Replace these custom rules with **{ $mode }**?
phase10-mode-name =
    { $mode ->
       *[full] All ten phases
        [quick] Three phases
        [official] Mattel's rules
    }
phase10-mode-detail =
    { $mode ->
       *[full] The whole game
        [quick] A short game
        [official] Ten phases, and you may hit your last card
    }
uno-mode-name =
    { $mode ->
       *[full] Play on for places
        [quick] First out wins
        [official] Mattel's rules
    }
uno-mode-detail =
    { $mode ->
       *[full] The rest play on after the winner is out
        [quick] Ends when someone has no cards
        [official] Adds Roulette, Skip Everyone and the 7 and 0 swaps
    }
