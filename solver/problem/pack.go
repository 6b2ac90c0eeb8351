package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/podium/podium/solver/words"
)

// A File is a member of a test pack.
type File struct{ Name, Text string }

// A packTest is a test of a pack, with its answer.
type packTest struct {
	name, input, answer string
	size                int
}

// Pack returns tests as files 01.in, 01.ans and so on, from small to large: the
// samples, and each shape at a small and a middling size. If r names a shape,
// the pack has only that, at sizes across its range. If r has a size, no shape
// is given a larger one.
func (p Problem) Pack(r Recipe) ([]File, error) {
	tests, err := p.packTests(r)
	return packFiles(tests, "ans"), err
}

// PackWithSubtasks returns the files of [Problem.Pack], with the given extension
// for answers, and then a file SUBTASKS that says where each test belongs. If r
// has a size and no shape, tests with a larger n are left out, samples too; the
// others keep their names.
func (p Problem) PackWithSubtasks(r Recipe, answerExtension string) ([]File, error) {
	all, err := p.packTests(r)
	if err != nil {
		return nil, err
	}
	var tests []packTest
	for _, test := range all {
		if r.Shape != "" || r.Size == 0 || test.size <= r.Size {
			tests = append(tests, test)
		}
	}
	if len(tests) == 0 {
		return nil, words.Say("%s has no test as small as size %d", p.ID, r.Size)
	}
	// The name has no dot, because oj stops at any NAME.EXT that is not a test.
	list := File{Name: "SUBTASKS", Text: p.listSubtasks(tests)}
	return append(packFiles(tests, answerExtension), list), nil
}

func packFiles(tests []packTest, answerExtension string) []File {
	var files []File
	for _, test := range tests {
		input := File{Name: test.name + ".in", Text: test.input}
		answer := File{Name: test.name + "." + answerExtension, Text: test.answer}
		files = append(files, input, answer)
	}
	return files
}

// listSubtasks writes two tables: the subtasks, and the tests with theirs.
func (p Problem) listSubtasks(tests []packTest) string {
	var list strings.Builder
	list.WriteString("subtask  points  largest n\n")
	for i, subtask := range p.Subtasks {
		fmt.Fprintf(&list, "%-8d %-7d %d\n", i+1, subtask.Points, subtask.MaxSize)
	}
	list.WriteString("\ntest     n       subtasks\n")
	for _, test := range tests {
		var numbers []string
		for i, subtask := range p.Subtasks {
			if test.size <= subtask.MaxSize {
				numbers = append(numbers, strconv.Itoa(i+1))
			}
		}
		fmt.Fprintf(&list, "%-8s %-7d %s\n", test.name, test.size, cmp.Or(strings.Join(numbers, " "), "none"))
	}
	return list.String()
}

func (p Problem) packTests(r Recipe) ([]packTest, error) {
	inputs, err := p.packInputs(r)
	if err != nil {
		return nil, err
	}
	tests := make([]packTest, len(inputs))
	for i, input := range inputs {
		solution, err := p.Solve(input)
		if err != nil {
			return nil, err
		}
		tests[i] = packTest{name: fmt.Sprintf("%02d", i+1), input: input, answer: solution.Output(), size: solution.Size()}
	}
	return tests, nil
}

// shorterFirst orders texts by their length, and then by their bytes.
func shorterFirst(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

// packInputs returns different inputs, from the shortest.
func (p Problem) packInputs(r Recipe) ([]string, error) {
	var inputs []string
	add := func(input string) {
		i, found := slices.BinarySearchFunc(inputs, input, shorterFirst)
		if !found {
			inputs = append(inputs, "")
			copy(inputs[i+1:], inputs[i:])
			inputs[i] = input
		}
	}
	shapes := p.Shapes
	if r.Shape == "" {
		for _, sample := range p.Samples {
			add(sample.Input)
		}
	} else {
		shape, err := p.Shape(r.Shape)
		if err != nil {
			return nil, err
		}
		shapes = []Shape{shape}
	}

	for _, shape := range shapes {
		most := cmp.Or(r.Size, shape.Contest)
		small := min(shape.Default, most)
		sizes := []int{small, max(small, min(shape.Contest, most)/10)}
		if r.Shape != "" {
			sizes = append(sizes, shape.Min, most)
		} else if 0 < most && most < shape.Min {
			continue
		}
		for _, size := range slices.Compact(sizes) {
			input, err := p.Generate(Recipe{Shape: shape.Name, Size: size, Seed: r.Seed})
			if err != nil {
				return nil, err
			}
			add(input)
		}
	}
	return inputs, nil
}
