// Build writes the static site. Run it from the top of the project, through
// "make site".
package main

import (
	"flag"
	"log"
	"os"
)

func main() {
	out := flag.String("out", "dist", "the folder to write")
	version := flag.String("version", "development", "the version that the page shows")
	address := flag.String("url", "", "where the site will be, for link previews")
	quality := flag.Int("compress", 0, "also write .gz and .br files, at this Brotli quality (1 to 11)")
	flag.Parse()
	log.SetFlags(0)

	module, err := compile(*version)
	if err != nil {
		log.Fatal("compiling the page: ", err)
	}
	s, err := assemble(os.DirFS("."), module, *address)
	if err == nil && *quality > 0 {
		err = s.compress(*quality)
	}
	if err == nil {
		err = s.write(*out)
	}
	if err != nil {
		log.Fatal("building the site: ", err)
	}
}
