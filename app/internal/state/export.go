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

// DownloadInput saves the input.
func (s *State) DownloadInput() { s.host.Download(s.Desk.Problem.ID+".in", s.Desk.Input.Value) }
