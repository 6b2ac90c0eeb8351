package words

// Both joins two whole clauses. Like [Say], it is not inlined.
//
//go:noinline
func Both(first, second Message) Message { return Say("%v; %v", first, second) }

// Verbatim returns a message of a text that is not translated, such as what a
// program has printed. Like [Say], it is not inlined.
//
//go:noinline
func Verbatim(text string) Message { return Say("%s", text) }

// Of returns the message of an error. Its text is verbatim unless it is a [Sayer].
func Of(err error) Message {
	if sayer, ok := err.(Sayer); ok {
		return sayer.Said()
	}
	return Verbatim(err.Error())
}
