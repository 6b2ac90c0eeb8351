package awards

// Size returns n, the number of students.
func (in Input) Size() int { return len(in.Scores) }
