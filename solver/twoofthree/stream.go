package twoofthree

import (
	"strings"

	"github.com/podium/podium/solver/internal/reader"
	"github.com/podium/podium/solver/problem"
)

// SolveText returns the output that [Parse], [Solve] and [Answer.String] give
// together, with the same remarks and refusals. Of a text in the judge's format it
// holds only one case at a time, which takes far less memory and about half the time.
func SolveText(text string) (output string, _ problem.Remarks, _ error) {
	remarks, plain := reader.ReadPlain(text, func(r *reader.Reader) { output = readAndSolve(r) })
	if plain {
		return output, remarks, nil
	}
	in, remarks, err := Parse(text)
	if err != nil {
		return "", remarks, err
	}
	return Solve(in).String(), remarks, nil
}

// readAndSolve is [readInput], but returns the output.
func readAndSolve(r *reader.Reader) string {
	var output strings.Builder
	output.Grow(2 * r.Room()) // no case has more output than input
	var line []byte
	solve := func(values []int32) {
		line = writeLabels(line, values)
		output.Write(line)
	}

	cases, length, element := inputFields()
	t := r.Count(cases)
	for i := 0; i < t && r.Case(i, t); i++ {
		r.Lend(r.Count(length), element, solve)
	}
	return output.String()
}

// writeLabels returns the line of output for one case, in the memory of line if that
// is enough.
func writeLabels(line []byte, values []int32) []byte {
	two, three, possible := choose(values)
	if !possible {
		return append(line[:0], "-1\n"...)
	}
	const ones = "1 1 1 1 1 1 1 1 "
	line = line[:0]
	for len(line) < 2*len(values) {
		line = append(line, ones...)
	}
	line = line[:2*len(values)]
	line[2*two] = '2'
	line[2*three] = '3'
	line[len(line)-1] = '\n'
	return line
}
