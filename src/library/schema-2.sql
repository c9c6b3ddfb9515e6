-- Version 2 of the library: ratings, and a person's own exercises.

-- The word for the rule set. It is empty in Go.
ALTER TABLE attempts ADD COLUMN rules TEXT NOT NULL DEFAULT '';
-- The exercise's rating when it was tried. Lessons and users' problems have none.
ALTER TABLE attempts ADD COLUMN rating INTEGER;

CREATE TABLE own_exercises (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    person INTEGER,
    rules TEXT NOT NULL,
    -- One problem, as PDN or SGF.
    text TEXT NOT NULL
) STRICT;
CREATE INDEX own_exercises_by_person ON own_exercises (person, kind);
