// Build writes the static site. Run it from the top of the project, through
// "make site".
package main

import (
	"cmp"
	"flag"
	"log"
	"os"
	"path/filepath"
)

func main() {
	out := flag.String("out", "dist", "the folder to write")
	version := flag.String("version", "development", "the version that the page shows")
	address := flag.String("url", "", "where the site will be, for link previews")
	quality := flag.Int("compress", 0, "also write .gz and .br files, at this Brotli quality (1 to 11)")
	withPrograms := flag.Bool("programs", true, "include the editor and the runtimes, which need Node")
	runtimes := flag.String("runtimes", "", "the folder for the runtimes, if not programs/ in the site")
	flag.Parse()
	log.SetFlags(0)

	var p programs
	var err error
	if *withPrograms {
		p, err = buildPrograms()
	}
	if err != nil {
		log.Fatal("building the editor and the runtimes: ", err)
	}
	module, err := compile(*version)
	if err != nil {
		log.Fatal("compiling the page: ", err)
	}
	s, err := assemble(os.DirFS("."), module, p, *address)
	if err == nil && *quality > 0 {
		err = s.compress(*quality)
	}
	if err == nil {
		err = s.write(*out)
	}
	if err == nil {
		err = p.writeRuntimes(cmp.Or(*runtimes, filepath.Join(*out, "programs")))
	}
	if err != nil {
		log.Fatal("building the site: ", err)
	}
}
