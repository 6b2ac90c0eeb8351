package state

import "github.com/podium/podium/solver/problem"

// Pick returns the chosen team or case, or -1.
func (s *State) Pick() int { return s.Desk.pick }

// Choose chooses a team or a case.
func (s *State) Choose(index int) { s.Desk.pick = index }

// Send puts an output that was built in the picture into "Your output".
func (s *State) Send(output string) {
	s.put(s.Desk, AnswerField, newText(output))
	s.notify("Sent to Your output.")
}

// ShowMistake loads the input that shows a mistake, with the wrong output.
func (s *State) ShowMistake(m problem.Mistake) {
	s.replace(s.Desk, Work{Input: newText(m.Input), Answer: newText(m.Output)})
	s.host.Reveal(InputField)
}

// Isolate makes one case the whole input.
func (s *State) Isolate(index int) {
	d := s.Desk
	s.work(len(d.Answer.Value), func() {
		input, output := d.Solution.Isolate(index, d.Answer.Value)
		s.replace(d, Work{Input: newText(input), Answer: newText(output)})
	})
}
