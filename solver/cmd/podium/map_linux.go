package main

import (
	"io"
	"os"
	"syscall"
)

// mapFile returns the contents of a regular file without copying them, or nil.
// Filling fresh memory with a copy would take a good part of the time of a solve.
func mapFile(f *os.File, size int) []byte {
	if offset, err := f.Seek(0, io.SeekCurrent); err != nil || offset != 0 {
		return nil
	}
	contents, _ := syscall.Mmap(int(f.Fd()), 0, size, syscall.PROT_READ, syscall.MAP_PRIVATE|syscall.MAP_POPULATE)
	return contents
}
