package state

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// An Order is the generator's form as it was filled in. Any field may be empty.
type Order struct {
	Shape, Size, Seed string

	everyShape bool
}

// OfEveryShape returns the order for a pack that is not held to one shape.
func (o Order) OfEveryShape() Order {
	o.everyShape = true
	return o
}

// recipe reads the form. The size is 0 if none is given.
func (o Order) recipe(p problem.Problem) (problem.Recipe, error) {
	r := problem.Recipe{Shape: cmp.Or(o.Shape, p.Shapes[0].Name), Seed: problem.FreshSeed()}
	if o.everyShape {
		r.Shape = ""
	}
	var err error
	if size := strings.TrimSpace(o.Size); size != "" {
		r.Size, err = strconv.Atoi(strings.ReplaceAll(size, ",", ""))
		misgrouped := strings.Contains(size, ",") && size != words.Number(r.Size)
		if err != nil || misgrouped || r.Size < 1 || r.Size > problem.MaxCount {
			return r, words.Say("the size must be a whole number from 1 to %s", words.Number(problem.MaxCount))
		}
	}
	if seed := strings.TrimSpace(o.Seed); seed != "" {
		r.Seed, err = strconv.ParseUint(seed, 10, 64)
		if err != nil {
			return r, words.Say("the seed must be a whole number from 0 to 18446744073709551615")
		}
	}
	if r.Shape != "" && r.Size != 0 {
		return r, p.CheckRecipe(r)
	}
	return r, nil
}

// Generate starts afresh from a generated test.
func (d *Desk) Generate(o Order) error {
	r, err := o.recipe(d.Problem)
	if err != nil {
		return err
	}
	shape, err := d.Problem.Shape(r.Shape)
	if err != nil {
		return err
	}
	r.Size = cmp.Or(r.Size, shape.Default)
	d.reading[InputField].Advance()
	tag := job.TagOf(d.reading[InputField], &d.Input.Revision)
	d.prepare(tag, draft.Work{Input: box.Text{Recipe: r}}, func(w draft.Work) { d.Load(w.Input, box.Text{}) })
	return nil
}

// DownloadPack saves a zip of tests of the order's shape and seed, up to its size.
func (d *Desk) DownloadPack(o Order) error {
	p := d.Problem
	r, err := o.recipe(p)
	if err != nil {
		return err
	}
	d.page.Jobs.Run(job.TagOf(), job.SlowSize, func() {
		files, err := p.PackWithSubtasks(r, "ans")
		if err != nil {
			d.page.Notice.Report(err)
			return
		}
		archive, err := zipOf(files)
		if err != nil {
			d.page.Notice.Report(err)
			return
		}
		d.page.host.Download(fmt.Sprintf("%s-tests-%d.zip", p.ID, r.Seed), archive)
		d.page.Notice.Say("The tests and their answers come from seed %d.", r.Seed)
	})
	return nil
}
