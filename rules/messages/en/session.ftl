## The prompt

greeting = Overseer. Every command is saved. help lists them; Tab completes; Ctrl-D leaves.
greeting-demo =
    Overseer demo: four wanderers meet three scavs and a mole rat (our own numbers).
    Try:  status   ·   attack ada scav_1   ·   why
    help lists the rest; Tab completes; keep FOLDER saves this game; Ctrl-D leaves.
how-to-leave = To leave, type quit or press Ctrl-D.
error-mark = ✗
terminal-unusable = The terminal cannot be read: { $reason }
terminal-not-utf8 = That line was not UTF-8 text. Set the terminal to UTF-8, or type it without accents.
rolled-for-you = rolled for you: { $faces }

## Reading a line

line-too-long = That line is longer than { $limit } KB.
quote-unclosed = A quote is opened and never closed. Add the closing ".
command-switched-off = { $command } belongs to a rule that is off. Type: rule { $rule } on
command-is-a-rule = "{ $word }" is a rule, and no command. To switch it on, type: rule { $rule } on
command-of-other-system = { $command } is a command of another system. To go there, type: system { $system }
command-not-in-play = { $command } works on the campaign, not in the game, so it cannot be run from here.
result-unusable = A command must return a table of plain data, or nothing. { $reason }
word-missing = { $word } is missing. Type: { $usage }
word-for-an-option = This command takes only options, and "{ $word }" is none. Type, for instance: { $example }
word-too-many = "{ $word }" is one word too many. Put a name of several words in quotes, and write options as key=value. Type: { $usage }
option-unknown = { $command } has no option { $key }. See: help { $command }
option-twice = { $key }= is given twice. Keep one; a list takes commas.
option-empty = { $key }= needs a value, with no space after the = sign.
option-needs = { $key }= goes with { $other }=. Add that, or leave it out.
options-clash = Give { $first }= or { $second }=, not both.
option-key-malformed = An option's key is letters and underscores, and "{ $key }" is not.
integer-wanted = { $given }: a whole number is needed.
integer-out-of-range = { $given }: a whole number from { $min } to { $max } is needed.
flag-wanted = { $given }: yes or no is needed.
adjustment-malformed = "{ $text }" needs a number's name, a sign and an amount, as in adjust=damage+2 or adjust=dr=0.
what-number = number
what-spend = use of AP
shape-flag = yes|no
shape-actor = NAME
shape-actors = NAMES
shape-file = FILE
enter-gives = Enter: { $default }
enter-gives-nothing = Enter: none
name-yes = yes
name-no = no

## Tests of scripts

check-failed = FAILED
check-summary = { $passed } passed, { $failed } failed.
check-line-unknown = A line of a test starts with one of: == > < = ~ !~ ! # @ demo, @ script, @ file
check-needs-command = This line must follow a command, which starts with >.
check-fields-malformed = After = come fields and their values, as in: = hit=true dealt=4
check-field-differs = { $field } should be { $wanted }, but is { $found }.
check-did-not-fail = The command should have failed, but did not.
check-command-failed = The command failed.
check-text-missing = The output should have: { $text }
check-text-unwanted = The output should not have: { $text }
check-reply-unused = Nothing asked for the reply "{ $reply }".
check-transcript-differs =
    The transcript differs from the program, which shows:
    { $output }
what-difficulty = difficulty
