// Package memo remembers what slow functions gave.
package memo

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// kept is far more than the rules and opponents of one sitting.
const kept = 1024

// Of is work with its latest results kept. Callers who ask for the same at once share one call.
func Of[K comparable, V any](work func(K) V) func(K) V {
	results, _ := lru.New[K, func() V](kept) // it fails only for a size below 1
	return func(key K) V {
		result := sync.OnceValue(func() V { return work(key) })
		if earlier, known, _ := results.PeekOrAdd(key, result); known {
			return earlier()
		}
		return result()
	}
}
