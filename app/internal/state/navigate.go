package state

import (
	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// Start shows what the address asks for. Texts that were entered while the page
// was loading become a new draft first, so a link still opens whole.
func (s *State) Start(early ...File) {
	if len(early) == 0 {
		s.Navigate()
		return
	}
	s.read(early[0], func(text box.Text, ok bool) {
		if ok {
			d := s.route(s.host.Fragment()).desk
			d.adopt(d.decoded(InputField, text), box.Text{})
		}
		s.Start(early[1:]...)
	})
}

// Navigate follows a change of the address.
func (s *State) Navigate() {
	s.address.Advance()
	tag := job.TagOf(&s.address)
	fragment := s.host.Fragment()
	const mostUnpacked = 1000 // times the size of what zlib has packed
	s.Jobs.Run(tag, len(fragment)*mostUnpacked, func() {
		r := s.route(fragment)
		show := func() { s.show(r.desk) }
		if r.work == nil {
			r.desk.showOwn(tag, show)
			return
		}
		r.desk.showLink(tag, visit{fragment: fragment, broken: r.broken}, *r.work, show)
	})
}

// MoveTo takes the input to another problem, as a new draft there.
func (s *State) MoveTo(id string) {
	from, to := s.Desk.Work(), s.deskOf(id)
	from.Input.Recipe = problem.Recipe{}
	to.adopt(from.Input, from.Output)
	s.host.PushFragment(to.Fragment())
	s.Navigate()
}

// adopt starts a new draft, and leaves the desk's own as it is.
func (d *Desk) adopt(input, output box.Text) {
	d.open()
	d.Drafts.flush()
	d.Drafts.switchTo(draft.Draft{})
	d.Code.Set(d.ownWork().Code)
	d.Load(input, output)
}

// A route is what a fragment asks for.
type route struct {
	desk   *Desk
	work   *draft.Work // nil for the user's own, and empty for a broken link
	broken error
}

func (s *State) route(fragment string) route {
	l, err := link.Parse(fragment)
	d := s.deskOf(l.Problem)
	if d == nil && l.Problem != "" && err == nil {
		_, unknown := solver.Find(l.Problem)
		err = words.Say("this link is cut, damaged or from a newer Podium: %v", unknown)
	}
	if d == nil {
		d = s.home
	}
	if err == nil && l.Work != nil && l.Work.Recipe.Shape != "" {
		if unfit := d.Problem.CheckRecipe(l.Work.Recipe); unfit != nil {
			err = words.Say("this link asks for a test that cannot be made: %v", unfit)
		}
	}
	switch {
	case err != nil:
		return route{desk: d, work: &draft.Work{}, broken: err}
	case l.Work == nil:
		return route{desk: d}
	}
	work := workOf(*l.Work)
	if (work.Code.Size > 0 || work.Lesson.Hidden) && work.Input.Same(box.Text{}) {
		work.Input = box.NewText(d.Problem.Samples[0].Input) // so that there is something to work on
	}
	return route{desk: d, work: &work}
}
