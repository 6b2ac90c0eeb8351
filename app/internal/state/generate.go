package state

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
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
	if size := strings.ReplaceAll(strings.TrimSpace(o.Size), ",", ""); size != "" {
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
func (d *Desk) Generate(o Order) error {
	r, err := o.recipe(d.Problem)
	if err != nil {
		return err
	}
	d.reading[InputField].Advance()
	tag := job.TagOf(d.reading[InputField], &d.Input.Revision)
	d.prepare(tag, draft.Work{Input: box.Text{Recipe: r}}, func(w draft.Work) { d.Load(w.Input, box.Text{}) })
	return nil
}

// DownloadPack saves a zip of tests of every shape, from the order's seed.
func (d *Desk) DownloadPack(o Order) error {
	p := d.Problem
	r, err := Order{Seed: o.Seed}.recipe(p)
	if err != nil {
		return err
	}
	d.page.Jobs.Run(job.TagOf(), job.SlowSize, func() {
		files, err := p.PackWithSubtasks(problem.Recipe{Seed: r.Seed}, "ans")
		if err != nil {
			d.page.Notice.Report(err)
			return
		}
		d.page.host.Download(fmt.Sprintf("%s-tests-%d.zip", p.ID, r.Seed), zip(files))
		d.page.Notice.Say("The tests and their answers come from seed %d.", r.Seed)
	})
	return nil
}
