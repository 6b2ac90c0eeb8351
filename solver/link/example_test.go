package link_test

import (
	"fmt"
	"log"

	"github.com/podium/podium/solver/link"
)

func Example() {
	shared := link.Link{Problem: "awards", Work: &link.Work{Input: "4\n1 2 3 4\n"}}
	fragment, err := shared.Fragment()
	if err != nil {
		log.Fatal(err)
	}
	opened, err := link.Parse(fragment)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %q\n", opened.Problem, opened.Work.Input)

	_, err = link.Parse(fragment[:20])
	fmt.Println(err)
	// Output:
	// awards "4\n1 2 3 4\n"
	// this link is cut short; ask for it again, or ask for the file
}
