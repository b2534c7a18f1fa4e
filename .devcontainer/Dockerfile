FROM node:24-trixie
RUN apt-get update && apt-get install -y --no-install-recommends bubblewrap iproute2 postgresql redis-server sqlite3 && rm -rf /var/lib/apt/lists/*
