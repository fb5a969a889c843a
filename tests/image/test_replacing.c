/* What becomes of links, owners and old bytes when a picture is saved, on POSIX. */
#include "support/folder.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SOMEBODY = 4321, SOME_GROUP = 8765 };

static int sync_failure;
static off_t size_when_synced;

/* The library is linked into this program, and so calls this in place of the system's. */
int fsync(int fd)
{
    struct stat status;
    size_when_synced = fstat(fd, &status) == 0 ? status.st_size : 0;
    errno = sync_failure;
    sync_failure = 0;
    return errno ? -1 : 0;
}

static bool save_dot(const char *path, velo_error *error)
{
    return velo_pixels_save_png((velo_pixels){(uint8_t[4]){0}, 1, 1, 4}, path, error);
}

static struct stat status_of(temp_folder *folder, const char *name)
{
    struct stat status;
    assert_int_equal(lstat(folder_path(folder, name), &status), 0);
    return status;
}

TEST(the_whole_file_is_synced_before_it_replaces_the_old)
{
    const char *path = folder_write(*state, "a.png", "precious");
    velo_error error = {0};
    sync_failure = EIO;
    assert_false(save_dot(path, &error));
    assert_failed(&error, VELO_ERROR_FILE, "a.png");
    assert_string_equal(folder_read(*state, "a.png", NULL), "precious");
    assert_int_equal(folder_count(*state), 1);

    sync_failure = EINVAL; /* The file system has no such thing. */
    assert_true(save_dot(path, NULL));
    assert_int_equal(size_when_synced, status_of(*state, "a.png").st_size);
}

TEST(replacing_a_file_keeps_its_permissions_and_links)
{
    assert_int_equal(chmod(folder_write(*state, "real.png", "old"), 0640), 0);
    make_symbolic_link("real.png", folder_path(*state, "link.png"));
    assert_true(save_dot(folder_path(*state, "link.png"), NULL));
    assert_memory_equal(folder_read(*state, "real.png", NULL), "\x89PNG", 4);
    assert_int_equal(status_of(*state, "real.png").st_mode & 0777, 0640);
    assert_true(S_ISLNK(status_of(*state, "link.png").st_mode));
}

/* Each link's text counts from that link's own folder. */
TEST(a_dangling_link_is_followed)
{
    folder_write(*state, "deep/other", "");
    make_symbolic_link("deep/second.png", folder_path(*state, "first.png"));
    make_symbolic_link("new.png", folder_path(*state, "deep/second.png"));
    assert_true(save_dot(folder_path(*state, "first.png"), NULL));
    assert_memory_equal(folder_read(*state, "deep/new.png", NULL), "\x89PNG", 4);
    assert_true(S_ISLNK(status_of(*state, "first.png").st_mode));
    assert_true(S_ISLNK(status_of(*state, "deep/second.png").st_mode));
}

TEST(a_link_that_leads_nowhere_is_left_alone)
{
    make_symbolic_link("loop.png", folder_path(*state, "loop.png"));
    make_symbolic_link("no/a.png", folder_path(*state, "lost.png"));
    assert_false(save_dot(folder_path(*state, "loop.png"), NULL));
    assert_false(save_dot(folder_path(*state, "lost.png"), NULL));
    assert_true(S_ISLNK(status_of(*state, "loop.png").st_mode));
    assert_true(S_ISLNK(status_of(*state, "lost.png").st_mode));
    assert_int_equal(folder_count(*state), 2);
}

/* Only root can do this, so for anyone else the test is skipped. */
static void write_with_owner(temp_folder *folder, uid_t owner, mode_t mode)
{
    const char *path = folder_write(folder, "a.png", "old");
    assert_int_equal(chmod(path, mode), 0);
    if (geteuid() != 0 || chown(path, owner, SOME_GROUP) != 0)
        skip();
}

TEST(root_keeps_the_owner_and_the_group)
{
    write_with_owner(*state, SOMEBODY, 0660);
    assert_true(save_dot(folder_path(*state, "a.png"), NULL));
    const struct stat status = status_of(*state, "a.png");
    assert_int_equal(status.st_uid, SOMEBODY);
    assert_int_equal(status.st_gid, SOME_GROUP);
    assert_int_equal(status.st_mode & 0777, 0660);
}

TEST(the_rights_of_a_group_do_not_pass_to_another)
{
    write_with_owner(*state, SOMEBODY, 0664);
    assert_int_equal(chmod(folder_path(*state, ""), 0777), 0);
    folder_enter(*state);
    const pid_t child = fork();
    if (child == 0)
        _exit(setuid(SOMEBODY) == 0 && save_dot("a.png", NULL) ? 0 : 1);
    assert_int_equal(wait_for_status(child), 0);
    assert_int_equal(status_of(*state, "a.png").st_mode & 0777, 0644);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(the_whole_file_is_synced_before_it_replaces_the_old),
        folder_test(replacing_a_file_keeps_its_permissions_and_links),
        folder_test(a_dangling_link_is_followed),
        folder_test(a_link_that_leads_nowhere_is_left_alone),
        folder_test(root_keeps_the_owner_and_the_group),
        folder_test(the_rights_of_a_group_do_not_pass_to_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
