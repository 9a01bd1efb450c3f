// Usage: default_client METHOD URL CALLS KEY. Makes the calls with Go's DefaultClient, one after another.
package main

import (
	"io"
	"net/http"
	"os"
	"strconv"
)

func main() {
	calls, _ := strconv.Atoi(os.Args[3])
	for i := 0; i < calls; i++ {
		request, _ := http.NewRequest(os.Args[1], os.Args[2], nil)
		if os.Args[4] != "" {
			request.Header.Set("Idempotency-Key", os.Args[4])
		}
		if response, err := http.DefaultClient.Do(request); err == nil {
			io.Copy(io.Discard, response.Body)
			response.Body.Close()
		}
	}
}
