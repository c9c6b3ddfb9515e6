-- Version 1 of the library. A later version adds a file of its own, and leaves this one alone.

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name in lower case with single spaces, by which a typed name is found.
    name_key TEXT NOT NULL,
    face INTEGER NOT NULL,
    class TEXT NOT NULL
) STRICT;
CREATE INDEX people_by_name ON people (name_key);

-- Those who were merged into a successor, or removed. A settings file may still have their number.
CREATE TABLE former_people (id INTEGER PRIMARY KEY, successor INTEGER) STRICT;

-- What lists show of a game or a draft. It is kept narrow, since every move changes it.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    stage TEXT NOT NULL,
    is_binned INTEGER NOT NULL,
    -- Milliseconds since 1970.
    changed INTEGER NOT NULL,
    title TEXT NOT NULL,
    result TEXT NOT NULL,
    moves INTEGER NOT NULL,
    -- The players, title, result and day in lower case, for searching.
    words TEXT NOT NULL,
    -- The display that it was last played on. No start offers a game that has none.
    display TEXT,
    -- The guest whose own game it is.
    guest TEXT,
    -- Counts the writes, so that two windows never overwrite each other.
    revision INTEGER NOT NULL,
    -- Counts the times that a name in its text was changed.
    edition INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_time ON games (kind, is_binned, changed);
CREATE INDEX games_of_guests ON games (guest) WHERE guest IS NOT NULL;

CREATE TABLE players (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- The order in which they are listed.
    rank INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- Whether somebody played here, and not a computer or a name in a file.
    is_person INTEGER NOT NULL,
    person INTEGER,
    PRIMARY KEY (game, rank)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_person ON players (person) WHERE is_person;

CREATE TABLE notes (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    text TEXT NOT NULL,
    -- The text in lower case.
    words TEXT NOT NULL
) STRICT;

-- A game is this text with its edits applied in order. They are folded in when the game is left.
CREATE TABLE texts (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;
CREATE TABLE edits (
    number INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX edits_by_game ON edits (game);

-- One person's part in one finished game of Pexeso or Flip. No person means no name.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    person INTEGER,
    -- Local time, as 2026-12-29 09:15.
    date TEXT NOT NULL,
    -- The set or the coin.
    title TEXT NOT NULL,
    -- The cards or the flips.
    size INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    score INTEGER NOT NULL,
    chances INTEGER NOT NULL,
    guesses TEXT NOT NULL,
    coins TEXT NOT NULL,
    -- Whether it counts for Pexeso's best solitaire, or on the page of Flip's present class.
    is_ranked INTEGER NOT NULL
) STRICT;
CREATE INDEX results_by_person ON results (person, kind, title, date);
CREATE INDEX ranked_results ON results (kind, size, moves) WHERE is_ranked;

CREATE TABLE pair_tries (
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    rank INTEGER NOT NULL,
    pair TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (result, rank)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    person INTEGER,
    exercise TEXT NOT NULL,
    is_right INTEGER NOT NULL
) STRICT;
CREATE INDEX attempts_by_person ON attempts (person, kind);

-- What Flip's oracle remembers: a row for each game, as Y and N.
CREATE TABLE guesses (id INTEGER PRIMARY KEY, person INTEGER NOT NULL, letters TEXT NOT NULL) STRICT;
CREATE INDEX guesses_by_person ON guesses (person);

-- Earlier releases kept the best solitaires without their games.
CREATE TABLE old_bests (cards INTEGER PRIMARY KEY, moves INTEGER NOT NULL) STRICT;
CREATE TABLE imported_files (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
