// usage: retryablehttp METHOD URL, with HashiCorp's retrying client.
package main

import (
	"io"
	"log"
	"os"

	"github.com/hashicorp/go-retryablehttp"
)

func main() {
	request, _ := retryablehttp.NewRequest(os.Args[1], os.Args[2], nil)
	response, err := retryablehttp.NewClient().Do(request)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := io.Copy(os.Stdout, response.Body); err != nil {
		log.Fatal(err)
	}
}
