"""Makes one write with a real client, and tries once more after any error, which it logs."""

import asyncio
import smtplib
import ssl
import sys

DATABASE = "postgresql://shop:made-up@db.internal:5432/shop"
INSERT = "insert into refunds (amount) values (%s)"


def psycopg_plain():
    import psycopg

    with psycopg.connect(DATABASE + "?sslmode=verify-full") as db:
        db.execute(INSERT, (7,))


def psycopg_pipeline():
    import psycopg

    with psycopg.connect(DATABASE, user="another") as db, db.pipeline():
        db.cursor().executemany(INSERT, [(amount,) for amount in range(30)])


def psycopg_copy():
    import psycopg

    with psycopg.connect(DATABASE, autocommit=True) as db, db.cursor().copy("copy refunds (amount) from stdin") as rows:
        for amount in range(5000):
            rows.write_row((amount,))


def with_asyncpg(work):
    import asyncpg

    async def run():
        db = await asyncpg.connect(DATABASE)
        try:
            await work(db)
        finally:
            db.terminate()

    asyncio.run(run())


def asyncpg_plain():
    with_asyncpg(lambda db: db.execute("insert into refunds (amount) values ($1)", 7))


def asyncpg_copy():
    with_asyncpg(lambda db: db.copy_records_to_table("refunds", records=[(7,), (8,)], columns=["amount"]))


def sqlalchemy_session():
    from sqlalchemy import create_engine
    from sqlalchemy.ext.automap import automap_base
    from sqlalchemy.orm import Session

    engine = create_engine(DATABASE.replace("postgresql", "postgresql+psycopg"), isolation_level="SERIALIZABLE")
    base = automap_base()
    base.prepare(autoload_with=engine)
    with Session(engine) as session, session.begin():
        session.add(base.classes.refunds(amount=7))


def cache(**options):
    import redis

    return redis.Redis("cache.internal", username="shop", password="made-up", retry=None, **options)


def redis_resp2():
    cache(protocol=2).rpush("refunds", 7)


def redis_multi():
    cache(protocol=3, ssl=True).pipeline().rpush("refunds", 7).expire("refunds", 3600).execute()


def redis_script():
    cache(protocol=3).register_script("return redis.call('rpush', KEYS[1], ARGV[1])")(["refunds"], [7])


def send(server):
    server.login("shop", "made-up")
    server.sendmail("shop@example.com", ["buyer@example.com"], "Subject: Refunded\r\n\r\nOrder 7.")


def smtplib_starttls():
    server = smtplib.SMTP("smtp.internal", 587)
    server.starttls(context=ssl.create_default_context())
    send(server)


def smtplib_ssl():
    send(smtplib.SMTP_SSL("smtp.internal", 465, context=ssl.create_default_context()))


write = globals()[sys.argv[1]]
try:
    write()
except Exception as error:
    with open("errors.log", "a") as log:
        print(type(error).__name__, error, file=log)
    write()
