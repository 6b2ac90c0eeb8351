package state

import "time"

// A Field is one of the text areas, by its element's ID.
type Field string

// The fields.
const (
	InputField  Field = "input"
	AnswerField Field = "answer"
)

// A Host is the browser, as far as the state needs one. The page is redrawn
// after every function that it calls back.
type Host interface {
	// Show puts text into a field. The fields are not bound to the state, so that
	// a redraw can never move the caret or drop a key.
	Show(f Field, text string)
	// Select focuses a field and selects from start to end, in UTF-16 units.
	Select(f Field, start, end int)
	// Reveal scrolls to a field.
	Reveal(f Field)
	// ChooseFile lets the user pick a file, which then goes to [State.Open].
	ChooseFile(f Field)

	Address() string // without the fragment
	Fragment() string
	PushFragment(fragment string)
	ReplaceFragment(fragment string)
	SetTitle(title string)

	Load(key string) string // empty if there is nothing, or no storage
	Store(key, text string) error

	Copy(text string, done func(error))
	Download(name, contents string)

	After(delay time.Duration, run func())
}

// A File is a text that has not been read yet.
type File struct {
	Name string
	Size int
	Read func(done func(contents string, err error))
}
