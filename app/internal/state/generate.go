package state

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/podium/podium/solver/problem"
)

// An Order is the generator's form as it was filled in. Any field may be empty.
type Order struct{ Shape, Size, Seed string }

func (o Order) recipe(p problem.Problem) (problem.Recipe, error) {
	shape, err := p.Shape(cmp.Or(o.Shape, p.Shapes[0].Name))
	if err != nil {
		return problem.Recipe{}, err
	}
	r := problem.Recipe{Shape: shape.Name, Size: shape.Default, Seed: problem.FreshSeed()}
	if size := strings.NewReplacer(",", "", " ", "").Replace(o.Size); size != "" {
		if r.Size, err = strconv.Atoi(size); err != nil {
			return r, errors.New("the size must be a whole number, and no huge one")
		}
	}
	if seed := strings.TrimSpace(o.Seed); seed != "" {
		if r.Seed, err = strconv.ParseUint(seed, 10, 64); err != nil {
			return r, errors.New("the seed must be a whole number from 0 to 18446744073709551615")
		}
	}
	return r, p.CheckRecipe(r)
}

// Generate starts afresh from a generated test.
func (s *State) Generate(o Order) error {
	d := s.Desk
	r, err := o.recipe(d.Problem)
	if err == nil {
		s.generate(d, r, func(input Text) { s.replace(d, Work{Input: input}) })
	}
	return err
}

// generate makes the text of a recipe that has been checked.
func (s *State) generate(d *Desk, r problem.Recipe, done func(Text)) {
	const mostBytesPerSize = 500
	s.attempt(r.Size*mostBytesPerSize, func() error {
		value, err := d.Problem.Generate(r)
		if err == nil {
			text := newText(value)
			text.Recipe = r
			done(text)
		}
		return err
	})
}

// DownloadPack saves a zip of tests of every shape, from the order's seed.
func (s *State) DownloadPack(o Order) error {
	p := s.Desk.Problem
	r, err := Order{Seed: o.Seed}.recipe(p)
	if err != nil {
		return err
	}
	s.attempt(slowSize, func() error {
		files, err := p.Pack(problem.Recipe{Seed: r.Seed})
		if err != nil {
			return err
		}
		archive, err := zipped(files)
		if err == nil {
			s.host.Download(fmt.Sprintf("%s-tests-%d.zip", p.ID, r.Seed), archive)
			s.notify(fmt.Sprintf("%d tests with their answers, from seed %d.", len(files)/2, r.Seed))
		}
		return err
	})
	return nil
}

// zipped stores files without compression, which would take seconds.
func zipped(files []problem.File) (string, error) {
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	for _, f := range files {
		member, err := w.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Store, Modified: time.Now()})
		if err == nil {
			_, err = io.WriteString(member, f.Text)
		}
		if err != nil {
			return "", err
		}
	}
	err := w.Close()
	return archive.String(), err
}
