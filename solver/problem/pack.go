package problem

import (
	"cmp"
	"fmt"
	"slices"
)

// A File is a member of a test pack.
type File struct{ Name, Text string }

// Pack returns tests as files 01.in, 01.ans and so on, from small to large: the
// samples, and each shape at a small and a middling size. If r names a shape,
// the pack has only that, at sizes across its range. If r has a size, no test
// is larger.
func (p Problem) Pack(r Recipe) ([]File, error) {
	inputs, err := p.packInputs(r)
	if err != nil {
		return nil, err
	}
	var files []File
	for i, input := range inputs {
		solution, err := p.Solve(input)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("%02d", i+1)
		files = append(files, File{name + ".in", input}, File{name + ".ans", solution.Output()})
	}
	return files, nil
}

// packInputs returns different inputs, from the shortest.
func (p Problem) packInputs(r Recipe) ([]string, error) {
	var inputs []string
	add := func(input string) {
		if i, found := slices.BinarySearchFunc(inputs, input, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }); !found {
			inputs = append(inputs[:i:i], append([]string{input}, inputs[i:]...)...)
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
			input, err := p.Generate(Recipe{shape.Name, size, r.Seed})
			if err != nil {
				return nil, err
			}
			add(input)
		}
	}
	return inputs, nil
}
