-- The game as it stands. `owner` is an actor's id, or empty.
CREATE TABLE records (
    owner TEXT NOT NULL,
    part TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (owner, part)
) WITHOUT ROWID, STRICT;

-- Every step ever taken, as a tree: `amend`, `restore` and a command after `undo` each start a branch.
CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL CHECK (parent < id),
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    kind TEXT NOT NULL,
    command TEXT NOT NULL,
    output TEXT NOT NULL,
    result TEXT NOT NULL,
    recording TEXT NOT NULL,
    patches TEXT NOT NULL
) STRICT;

-- What `undo` and `redo` walk along: each command, and the step at which it left the game.
CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    step INTEGER NOT NULL,
    command TEXT NOT NULL
) STRICT;
INSERT INTO moves VALUES (0, 0, '');

CREATE TABLE checkpoints (
    name TEXT PRIMARY KEY,
    step INTEGER NOT NULL
) WITHOUT ROWID, STRICT;

-- One row: the present move, and a count of writes by which a process sees that another has written.
CREATE TABLE position (
    move INTEGER NOT NULL,
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO position VALUES (0, 0);
