highcard-name = High Card
highcard-pitch = Show the highest card.
command-highcard = Play High Card
highcard-preset = Preset { $preset }
highcard-cards = { $value } cards each
highcard-shown = { $name } showed { $card }.
highcard-refused = You cannot show that card now.
highcard-ended-shown = Every card is up.
