create table refunds (
  id serial primary key,
  charge text not null,
  key text unique,
  booked_at timestamptz default now()
);
