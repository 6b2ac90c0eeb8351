package state

import (
	"strings"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/solver/table"
)

func (d *Desk) solvedTable() bool { return d.Table != nil && d.Solution != nil }

// ReadTable reads the table in the input in another way.
func (d *Desk) ReadTable(c table.Choice) {
	d.Choice, d.View.Results = c, ""
	d.forgetOutcome()
	d.edited()
}

// reconsiderChoice follows an edit of the input. Chosen columns last for as long as
// it is the same table.
func (d *Desk) reconsiderChoice(before box.Text) {
	now := d.Input.Text()
	if !now.Typed && (now.Blank() || !strings.HasPrefix(before.Value, now.Value)) {
		d.Choice = table.Choice{}
	}
}

// Pair adds a game to the league table in the input. It goes into the text, so it
// is saved, shared and undone as any edit is.
func (d *Desk) Pair(first, second string) {
	d.extendInput(table.Fixture(d.Input.Text().Value, first, second))
}

// UseAsScores gives a bare column of numbers the header that makes it a table.
func (d *Desk) UseAsScores() {
	if d.Table != nil && d.Table.Bare {
		d.extendInput("Score\n" + d.Input.Text().Value)
	}
}

func (d *Desk) extendInput(value string) {
	text := box.NewText(value)
	text.Typed = true
	d.Put(InputField, text)
}

// standsAlone reports whether a text is an input, or a table with its own header.
func (d *Desk) standsAlone(text box.Text) bool {
	result := solve(d.Problem, text, table.Choice{})
	t := result.Table
	if t == nil {
		return result.Solution != nil
	}
	scoreHasHeader := t.Score >= 0 && t.Columns[t.Score] != ""
	candidateHasHeader := len(t.Candidates) > 0 && t.Columns[t.Candidates[0]] != ""
	return scoreHasHeader || candidateHasHeader
}
