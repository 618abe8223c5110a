package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"

	driver "modernc.org/sqlite"
)

// The ways to connect, as the query of an SQLite URI.
const (
	// A writer takes its lock at BEGIN, where waiting for another one works.
	// The log starts with the short sizes of checkpoints.go. What is deleted is overwritten, as it may be children's names.
	writing = "_txlock=immediate&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=secure_delete(on)" +
		"&_pragma=foreign_keys(on)&_pragma=wal_autocheckpoint(250)&_pragma=journal_size_limit(4194304)"
	// A rescue fills its new file with rows in any order, and leaves no log beside it.
	filling          = "_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=journal_mode(memory)"
	reading          = "mode=ro"
	readingImmutable = "mode=ro&immutable=1"
	// With this pragma SQLite also reads a file that has been cut short.
	salvaging = "mode=ro&_pragma=writable_schema(on)"
)

func connect(path, mode string) (*DB, error) {
	useOFDLocks()
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	query := fmt.Sprintf("_pragma=busy_timeout(%d)&%s", timeout.Milliseconds(), mode)
	uri := fileURI(filepath.ToSlash(absolute), query)
	pool, err := sql.Open("sqlite", uri)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1)
	db := &DB{DB: pool, path: path, file: absolute, uri: uri, opened: map[string]fs.FileInfo{}, statements: map[string]*sql.Stmt{}}
	err = pool.Ping()
	if err == nil {
		err = db.watch(absolute)
	}
	if err != nil {
		_ = pool.Close() // the first error is the one to report
		return nil, err
	}
	return db, nil
}

// fileURI escapes an absolute path with forward slashes, where ?, # and % would mean something else.
func fileURI(path, query string) string {
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a Windows drive
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query}).String()
}

// schemaVersion is how many migrations the file has had, of the known ones.
func schemaVersion(db *DB, known int) (int, error) {
	var version, tables int
	// The version comes first and alone: a newer schema may not even parse.
	if err := db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	if version > known {
		return 0, &Fault{Kind: Newer}
	}
	err := db.QueryRow("SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version").Scan(&version, &tables)
	if err != nil {
		return 0, err
	}
	if version < 0 || (version == 0) != (tables == 0) {
		return 0, &Fault{Kind: Damaged} // a database, but not as Pig leaves one
	}
	return version, nil
}

// migrate makes all the missing changes or none.
func (db *DB) migrate(migrations []string) error {
	db.version = len(migrations)
	version, err := schemaVersion(db, len(migrations))
	if err != nil {
		return err
	}
	db.Created = version == 0
	if protected, err := db.writeProtected(); err != nil {
		return err
	} else if protected {
		return &Fault{Kind: ReadOnly}
	}
	if _, err := db.Exec("PRAGMA journal_mode = wal"); err != nil || version == len(migrations) {
		return err
	}
	return db.Write(func(tx *sql.Tx) error { return runMigrations(tx, migrations, version) })
}

// runMigrations brings a file that has had the first done of them up to date.
func runMigrations(tx *sql.Tx, migrations []string, done int) error {
	for i := done; i < len(migrations); i++ {
		if _, err := tx.Exec(migrations[i]); err != nil {
			return fmt.Errorf("moving to schema version %d: %w", i+1, err)
		}
	}
	_, err := tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", len(migrations)))
	return err
}

// writeProtected reports whether SQLite, asked to write, has quietly settled for reading.
func (db *DB) writeProtected() (protected bool, err error) {
	err = db.withDriver(func(raw any) (err error) {
		if asked, ok := raw.(interface{ IsReadOnly(string) (bool, error) }); ok {
			protected, err = asked.IsReadOnly("main")
		}
		return err
	})
	return protected, err
}

// withDriver lends the driver's own connection, for what SQL cannot say.
func (db *DB) withDriver(use func(raw any) error) error {
	return db.withConnection(func(c *sql.Conn) error { return c.Raw(use) })
}

// withConnection keeps all others off the one connection while use runs.
func (db *DB) withConnection(use func(*sql.Conn) error) error {
	connection, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer connection.Close()
	return use(connection)
}

// migratedCopy is the file as it is now, in memory and in the present schema.
func (db *DB) migratedCopy(migrations []string) (*DB, error) {
	pool, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1)
	copied := &DB{DB: pool, path: db.path, version: len(migrations), statements: map[string]*sql.Stmt{}}
	err = copied.withDriver(func(raw any) error {
		restore, err := raw.(interface {
			NewRestore(uri string) (*driver.Backup, error)
		}).NewRestore(db.uri)
		if err != nil {
			return err
		}
		_, err = restore.Step(-1)
		return cmp.Or(err, restore.Finish())
	})
	if err == nil { // the file may have been migrated since it was opened
		db.version, err = schemaVersion(copied, len(migrations))
	}
	if err == nil {
		err = copied.Write(func(tx *sql.Tx) error { return runMigrations(tx, migrations, db.version) })
	}
	if err != nil {
		_ = pool.Close() // the first error is the one to report
		return nil, err
	}
	return copied, nil
}
