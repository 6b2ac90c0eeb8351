// Package table reads real scoreboards and league tables. A table becomes an
// ordinary input plus names; the contest reader never sees one.
//
// [Fixture], [WithSample], [Table.Outlook] and [Table.Column] exist only to serve
// the page.
package table

import (
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A Choice is what the user has decided about a table. Its zero value leaves
// everything to be worked out.
type Choice struct {
	// Each names a column by its header, or by its number from 1.
	Name, Score, Opponent string

	Fixtures string // the games, if they do not follow the table
	KeepTies bool   // whether to keep equal scores together, where that can be done
}

// A Table is a table as far as it could be read.
type Table struct {
	Columns               []string // their headers; empty ones where there is no header
	Name, Score, Opponent int      // the columns that were taken, from 0, or -1
	Notes                 []words.Message

	// These say what the user can do about a refusal.
	Candidates []int    // the columns that could be the score, if that must be asked
	Unpaired   []string // the teams that still need a game
	Bare       bool     // whether it is only a column of numbers, which a header would make scores

	// The rest is set only if there is no refusal.
	Solution problem.Solution // with the names as its labels
	Diplomas *Diplomas        // for Awards
	Clubs    []Club           // for Soccer, in the table's order

	grid    *grid
	degrees awards.Answer // for each row of the grid's body
}

// Diplomas is the result for a scoreboard.
type Diplomas struct {
	Split   awards.Split // the contest's best, or with KeepTies the best that keeps ties
	Degrees [3]Degree
	LeftOut []string // the people without a score

	Parted  []Parted // the equal scores that the contest's best split treats differently
	CanKeep bool     // whether some legal split keeps equal scores together
	Kept    bool     // whether Split is that one
}

// A Degree is the people who get one diploma, from the best score down.
type Degree struct {
	Title  words.Message // such as "degree 1"
	Lowest string        // score, as the table writes it
	Names  []string
}

// Parted is the people on one score who get different results.
type Parted struct {
	Score string
	Names []string
}

// A Club is one row of a league table.
type Club struct {
	Name        string
	Best, Worst int
}
