package draft

import (
	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/solver/table"
)

// Work is what a draft or a link holds. A generated input is only its recipe
// until somebody makes it.
type Work struct {
	Input  box.Text
	Output box.Text // "Your output"
	View   View
	Choice table.Choice // how to read Input, if it is a table

	Lesson Lesson

	Code     box.Text // "Your program"
	Language string   // of Code; empty if it is to be guessed
}

// A Lesson is how the work is set as an exercise.
type Lesson struct {
	Hidden bool   // whether the answer is hidden
	Note   string // from whoever set it
}

// A View is what the user has chosen in the picture. It belongs to one input.
type View struct {
	Pick   int // the chosen team or case, from 0
	Picked bool

	Results string // of the last round, as the picture writes them
}

// Same reports whether two works hold the same texts.
func (w Work) Same(other Work) bool {
	return w.Input.Same(other.Input) && w.Output.Same(other.Output) && w.Code.Same(other.Code) &&
		w.Lesson.Note == other.Lesson.Note
}
