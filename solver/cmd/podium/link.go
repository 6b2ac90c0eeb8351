package main

import (
	"cmp"
	"fmt"
	"net/url"
	"os"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A site is the address of the page, as the --site flag gave it.
type site string

const defaultSite = "http://localhost:8080/"

func (s *site) addFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar((*string)(s), "site", "", "the page's `URL`, for links (default: $PODIUM_SITE, or "+defaultSite+")")
}

// given returns what the flag or the environment says, which may be nothing.
func (s site) given() string { return cmp.Or(string(s), os.Getenv("PODIUM_SITE")) }

// explain says how to open a link, if no site is set.
func (s site) explain(cmd *cobra.Command) {
	if s.given() == "" {
		printNotes(cmd, fmt.Sprintf("the link opens once the page runs at %s (\"make run\" in Podium's folder); for a page elsewhere, set --site or PODIUM_SITE", defaultSite))
	}
}

// address returns the page's address without a fragment.
func (s site) address() (string, error) {
	given := cmp.Or(s.given(), defaultSite)
	u, err := url.Parse(given)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return "", fmt.Errorf("the site %q is not an address such as %s", given, defaultSite)
	}
	u.Fragment = ""
	return u.String(), nil
}

// linkTo returns the whole address that opens some work in the page.
func (s site) linkTo(p problem.Problem, work link.Work) (string, error) {
	address, err := s.address()
	if err != nil {
		return "", err
	}
	fragment, err := link.Link{Problem: p.ID, Work: &work}.Fragment()
	return address + "#" + fragment, err
}

func linkCommand() *cobra.Command {
	var s site
	cmd := withProblem(&cobra.Command{
		Use:   "link PROBLEM INPUT [OUTPUT] [--site URL]",
		Short: "Print a link that opens an input in the page",
		Long:  "Link prints a link that holds INPUT, and OUTPUT as \"Your output\". Nothing is uploaded.",
	}, 1, 2, s.run)
	s.addFlag(cmd)
	return cmd
}

func (s *site) run(cmd *cobra.Command, p problem.Problem, args []string) error {
	files, err := readFiles(args)
	if err != nil {
		return err
	}
	if _, err := files[0].solve(p); err != nil {
		return err
	}
	work := link.Work{Input: solver.Decode(files[0].text)}
	if len(files) > 1 {
		work.Output = solver.Decode(files[1].text)
	}
	address, err := s.linkTo(p, work)
	if err != nil {
		return err
	}
	if len(address) > link.ChatLength {
		printNotes(cmd, fmt.Sprintf("the link has %s, and chat apps may cut it", words.Count(len(address), "character")))
	}
	return printResult(cmd, address+"\n")
}
