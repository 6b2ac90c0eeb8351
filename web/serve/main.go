// Podium-serve serves the page for local use. The site is compiled into it, and
// the only files that it reads are the C++ and Python runtimes.
package main

import (
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"
)

// embedded is filled by the Makefile.
//
//go:embed all:site
var embedded embed.FS

// version is set by the Makefile.
var version = "development"

func main() {
	addr := flag.String("addr", "localhost:8080", "the `HOST:PORT` to listen on")
	runtimes := flag.String("runtimes", findRuntimes(), "the `FOLDER` of the C++ and Python runtimes")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Parse()
	switch {
	case flag.NArg() > 0:
		flag.Usage()
		os.Exit(2)
	case *showVersion:
		fmt.Println("podium-serve version", version)
	default:
		fmt.Fprintln(os.Stderr, "podium-serve:", serve(*addr, *runtimes))
		os.Exit(1)
	}
}

// serve returns only when it fails.
func serve(addr, runtimes string) error {
	site, err := fs.Sub(embedded, "site")
	if err != nil {
		return err
	}
	var h http.Handler
	h, err = newHandler(site)
	if err != nil {
		return err
	}
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	host, _, _ := net.SplitHostPort(addr) // listen has accepted it
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	if host == "" {
		host = "localhost"
	}
	fmt.Printf("Podium is at http://%s (Ctrl-C stops it)\n", net.JoinHostPort(host, port))
	if runtimes == "" {
		fmt.Fprintln(os.Stderr, "podium-serve: the C++ and Python runtimes were not found, so the page cannot run programs; build with npm installed, or name their folder with --runtimes")
	} else {
		h = withRuntimes(h, os.DirFS(runtimes))
	}

	server := http.Server{
		Handler:           h,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       time.Minute,
	}
	return server.Serve(listener)
}

func listen(addr string) (net.Listener, error) {
	const inUseOnWindows = syscall.Errno(10048)
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return nil, fmt.Errorf("%s is already in use; choose another port with \"make run PORT=8081\" or \"podium-serve --addr localhost:8081\"", addr)
	}
	return listener, err
}
