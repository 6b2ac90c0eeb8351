package twoofthree

// Size returns n, the length of the longest case.
func (in Input) Size() int {
	n := 0
	for _, values := range in.Cases {
		n = max(n, len(values))
	}
	return n
}
