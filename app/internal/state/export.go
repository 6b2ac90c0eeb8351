package state

// CopyOutput puts the whole answer on the clipboard.
func (s *State) CopyOutput() {
	s.host.Copy(s.Desk.Output, func(err error) {
		if err != nil {
			s.notify("The browser refused the clipboard. Download the answer instead.")
		} else {
			s.notify("Answer copied.")
		}
	})
}

// DownloadOutput saves the whole answer.
func (s *State) DownloadOutput() { s.host.Download(s.Desk.Problem.ID+".out", s.Desk.Output) }

// Download saves the text of a field.
func (s *State) Download(f Field) {
	suffix := map[Field]string{InputField: ".in", AnswerField: "-mine.out"}[f]
	s.host.Download(s.Desk.Problem.ID+suffix, s.Desk.text(f).Value)
}
