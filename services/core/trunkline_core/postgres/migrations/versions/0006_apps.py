"""Apps that sign in by OAuth, languages, and what apps look up.

It only adds, so that the first release goes on serving while it runs and afterwards.
"""

from alembic import op

revision = "0006"
down_revision = "0005"

_OAUTH = """
CREATE TABLE apps (
    id            id PRIMARY KEY,
    owner_id      id NOT NULL REFERENCES accounts,
    name          text NOT NULL,
    redirect_uris text[] NOT NULL,
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX apps_by_owner ON apps (owner_id, id);

-- A consent is a token of the kind 'app', which nobody holds. Whatever revokes tokens ends it too.
ALTER TABLE tokens ADD app_id id REFERENCES apps ON DELETE CASCADE;
CREATE INDEX tokens_by_app ON tokens (app_id) WHERE app_id IS NOT NULL;

-- Authorisation codes, and device codes, which are those with a user code.
CREATE TABLE app_codes (
    digest         bytea PRIMARY KEY,
    app_id         id NOT NULL REFERENCES apps ON DELETE CASCADE,
    token_id       id REFERENCES tokens ON DELETE CASCADE,
    scope          text NOT NULL,
    expires_at     timestamptz NOT NULL,
    redirect_uri   text,
    code_challenge text,
    user_code      text UNIQUE,
    polled_at      timestamptz,
    is_declined    boolean NOT NULL DEFAULT false
);
CREATE INDEX app_codes_by_app ON app_codes (app_id);
CREATE INDEX app_codes_by_token ON app_codes (token_id);

CREATE TABLE app_refresh_tokens (
    token_id        id PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    family_digest   bytea NOT NULL UNIQUE,
    digest          bytea NOT NULL,
    exchange_digest bytea NOT NULL,
    salt            text NOT NULL
);

CREATE TABLE app_access_tokens (
    digest     bytea PRIMARY KEY,
    token_id   id NOT NULL REFERENCES tokens ON DELETE CASCADE,
    granted    text[] NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX app_access_tokens_by_token ON app_access_tokens (token_id);
"""

_LANGUAGES = """
-- Null to go by each request's Accept-Language.
ALTER TABLE accounts ADD language text;
-- What its latest sign-in asked for, for mail and push when it has chosen none.
ALTER TABLE accounts ADD signed_in_language text;
ALTER TABLE channels ADD language text;

-- The message and parameters of the English beside it, from which a reader's own text is made.
ALTER TABLE notifications ADD wording text;
ALTER TABLE account_mails ADD wording text;
ALTER TABLE import_rows ADD wording text;
ALTER TABLE deliveries ADD wording text;
ALTER TABLE channels ADD wording text;
"""

_NAMES = """
ALTER TABLE accounts
    ADD name_forms text[] COLLATE "C",  -- For searching. Null until they are worked out.
    ADD former_shapes text[] COLLATE "C",  -- Of the name before, while it is kept from others.
    ADD renamed_at timestamptz;
CREATE INDEX accounts_by_spelling ON accounts ((name_forms[1]), id) WHERE name_forms IS NOT NULL;
CREATE INDEX accounts_by_look ON accounts ((name_forms[2]), id) WHERE name_forms IS NOT NULL;
CREATE INDEX accounts_without_forms ON accounts (id)
    WHERE name_forms IS NULL AND password_hash IS NOT NULL;
CREATE INDEX accounts_by_former_shape ON accounts USING gin (former_shapes)
    WHERE former_shapes IS NOT NULL;

-- Here, so that no trace of a name stays when an older release deletes the account.
CREATE FUNCTION forget_name() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    NEW.name_forms = NULL;
    IF NEW.deleted_at IS NOT NULL THEN NEW.former_shapes = NULL; END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER a_new_name_has_new_forms BEFORE UPDATE OF username ON accounts FOR EACH ROW
    EXECUTE FUNCTION forget_name();
"""

_FOLLOWING_GAMES = """
-- When it last changed in a way that leaves `updated_at` as it was.
ALTER TABLE games ADD touched_at timestamptz;

-- The order of the bulk export. It is apart, as an index on a game's time would slow every turn.
-- Triggers keep it, so that it also has the games that an older release finishes.
CREATE TABLE published_games (game_id id NOT NULL, changed_at timestamptz NOT NULL);
INSERT INTO published_games SELECT id, updated_at FROM games
WHERE status = 'finished' AND visibility = 'public' AND sealed IS NOT TRUE;
-- Only now, since turns wait meanwhile, and keys that are checked row by row take far longer.
ALTER TABLE published_games
    ADD PRIMARY KEY (game_id), ADD FOREIGN KEY (game_id) REFERENCES games ON DELETE CASCADE;
CREATE INDEX published_games_in_order ON published_games (changed_at, game_id);

CREATE FUNCTION publish_game() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO published_games VALUES (NEW.id, clock_timestamp())
    ON CONFLICT (game_id) DO UPDATE SET changed_at = excluded.changed_at;
    RETURN NULL;
END $$;
CREATE TRIGGER a_finished_game_is_published AFTER UPDATE ON games FOR EACH ROW WHEN (
    NEW.status = 'finished' AND NEW.visibility = 'public' AND NEW.sealed IS NOT TRUE
    AND (OLD.status <> 'finished' OR OLD.visibility <> 'public' OR OLD.sealed)
) EXECUTE FUNCTION publish_game();

CREATE FUNCTION publish_game_again() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE published_games SET changed_at = clock_timestamp() WHERE game_id = NEW.game_id;
    RETURN NULL;
END $$;
CREATE TRIGGER a_ruling_is_published
    AFTER UPDATE OF counted_at, annulled_reason, correction ON ladder_games FOR EACH ROW
    EXECUTE FUNCTION publish_game_again();
CREATE TRIGGER a_rating_is_published AFTER UPDATE OF rating ON ladder_seats FOR EACH ROW WHEN (
    round(OLD.rating) IS DISTINCT FROM round(NEW.rating)
    OR round(OLD.rating_before) IS DISTINCT FROM round(NEW.rating_before)
) EXECUTE FUNCTION publish_game_again();

-- If kid mode is lifted before a job has stored the child's games as private, they show again.
CREATE FUNCTION publish_games_of_account() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE published_games SET changed_at = clock_timestamp() WHERE game_id IN (
        SELECT id FROM seats JOIN games ON id = game_id
        WHERE account_id = NEW.id AND visibility = 'public'
    );
    RETURN NULL;
END $$;
CREATE TRIGGER a_former_child_is_published AFTER UPDATE OF kid ON accounts FOR EACH ROW
    WHEN (OLD.kid AND NOT NEW.kid) EXECUTE FUNCTION publish_games_of_account();
"""


def upgrade() -> None:
    for changes in (_OAUTH, _LANGUAGES, _NAMES, _FOLLOWING_GAMES):
        op.execute(changes)
