package state

// A Language is one that the page speaks.
type Language struct {
	Tag  string // as in <html lang>
	Name string // in the language itself
}

// ChangeLanguage changes the language of the page. Messages are translated only as they are
// drawn, so everything that is shown follows.
func (s *State) ChangeLanguage(tag string) {
	s.Language = tag
	s.host.Speak(tag, func(err error) {
		_, s.Language = s.host.Languages()
		if err != nil {
			s.Notice.Say("That language could not be loaded. Check your connection, and try again.")
			return
		}
		s.spoken.Advance()
		s.show(s.Desk)
	})
}

// Spoken counts the changes of language that have taken effect.
func (s *State) Spoken() int { return s.spoken.Count() }
