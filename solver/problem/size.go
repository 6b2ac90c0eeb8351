package problem

// A sized value knows the n that decides its subtasks.
type sized interface{ Size() int }

// Size returns the input's n, or 0 if the input has no Size method.
func (s *Solved[Input, Answer]) Size() int {
	if in, ok := Instance(s.Input).(sized); ok {
		return in.Size()
	}
	return 0
}
