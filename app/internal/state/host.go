package state

import (
	"time"

	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/program"
)

// A Field names one of the boxes, by its element's ID.
type Field string

// The fields.
const (
	InputField  Field = "input"
	OutputField Field = "answer" // "Your output"
	CodeField   Field = "code"   // "Your program"
)

// Fields lists the fields.
func Fields() []Field { return []Field{InputField, OutputField, CodeField} }

// A Host is the browser, as far as the state needs one. The page is redrawn
// after every function that it calls back.
type Host interface {
	// Show puts text into a field. The fields are not bound to the state, so that
	// a redraw can never move the caret or drop a key.
	Show(f Field, text string)
	// Select focuses a field and selects from start to end, in UTF-16 units.
	Select(f Field, start, end int)
	// MoveCaret moves the caret of a field, if that has the focus.
	MoveCaret(f Field, position int)
	// Reveal scrolls to a field.
	Reveal(f Field)
	// ChooseFile lets the user pick a file, which then goes to [Desk.Open].
	ChooseFile(f Field)
	// Annotate gives the code's editor its language, and the lines to mark.
	Annotate(l program.Language, diagnostics []program.Diagnostic)

	Address() string // without the fragment
	Fragment() string
	PushFragment(fragment string)
	ReplaceFragment(fragment string)
	SetTitle(problemTitle string)

	// Languages returns those of the page, and the tag of the one that it is in.
	Languages() (all []Language, current string)
	// Speak loads a language, and puts all that is drawn from then on into it.
	Speak(tag string, done func(error))

	// Storages returns the storage that all tabs share, and this tab's own.
	Storages() (shared, tab draft.Storage)

	// Decode converts bytes to UTF-8 from an encoding that browsers know by name.
	Decode(bytes, encoding string) string

	Copy(text string, done func(error))
	Download(name, contents string)

	Now() time.Time
	After(delay time.Duration, run func())

	Runner() program.Runner
	// Go does work that may block. It must reach the state only through After.
	Go(work func())
}

// An EditorStatus says how far the code's editor has been loaded.
type EditorStatus int

// The statuses. The code has a plain box in all but the last.
const (
	EditorUnwanted EditorStatus = iota
	EditorLoading
	EditorFailed
	EditorReady
)

// A File is a text that has not been read yet.
type File struct {
	Name string
	Size int
	Read func(done func(contents string, err error))
}

// FileOf returns a file that holds a text.
func FileOf(contents string) File {
	return File{Size: len(contents), Read: func(done func(string, error)) { done(contents, nil) }}
}
