package markup

import "github.com/podium/podium/solver/words"

// Surroundings are what every element shares: one page has one language, and one
// event at a time.
type Surroundings struct {
	Catalogue words.Catalogue // nil for English
	Event     Event           // stands for whichever event is being handled

	// Try runs a handler, and reports its panic, which would otherwise end the page.
	Try func(handler func())
}

// surroundings is the page's one piece of global state. The other way would be an
// argument to every function that draws a word.
var surroundings Surroundings

// Surround sets the surroundings for all that is drawn from now on.
func Surround(s Surroundings) { surroundings = s }
