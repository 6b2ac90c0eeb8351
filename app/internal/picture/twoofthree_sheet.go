package picture

import (
	"slices"
	"strings"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
)

// A sheet is the user's output for Two Out of Three, which may be unfinished.
type sheet struct {
	whole twoofthree.Answer // nil unless all of it can be read
	lines []string          // otherwise its lines, which are taken as one for each case
}

func readSheet(in twoofthree.Input, output string, verdict *problem.Verdict) sheet {
	if whole, _ := read(twoofthree.ParseAnswer, in, output, verdict); whole != nil {
		return sheet{whole: whole}
	}
	return sheet{lines: filledLines(output)}
}

func filledLines(text string) []string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// labels returns the answer to the case at index, if there is one that can be read.
func (s sheet) labels(index int, values []int32) (labels []int32, ok bool) {
	if s.whole != nil {
		return s.whole[index], true
	}
	if index >= len(s.lines) {
		return nil, false
	}
	oneCase := twoofthree.Input{Cases: [][]int32{values}}
	answer, err := twoofthree.ParseAnswer(oneCase, s.lines[index], problem.Forgiving)
	if err != nil || slices.Equal(answer[0], blank(values)) {
		return nil, false
	}
	return answer[0], true
}

// blank returns the labels for a case that the user has not answered. It has a 0 for
// each element, so that the cases after it are read in their places.
func blank(values []int32) []int32 { return make([]int32, len(values)) }

func answerLine(labels []int32) string { return strings.TrimSpace(twoofthree.Answer{labels}.String()) }

// with returns the output with new answers to some cases. The others keep theirs.
func (s sheet) with(in twoofthree.Input, built map[int][]int32) string {
	lines := slices.Clone(s.lines)
	if s.whole != nil {
		lines = filledLines(s.whole.String())
	}
	for index, labels := range built {
		for len(lines) <= index {
			lines = append(lines, answerLine(blank(in.Cases[len(lines)])))
		}
		lines[index] = answerLine(labels)
	}
	return strings.Join(lines, "\n") + "\n"
}
