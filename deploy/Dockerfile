# One image for every service. Build it from the repository's root:
#   docker build -f deploy/Dockerfile -t trunkline .

FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/trunkline UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
WORKDIR /source
# The dependencies first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY README.md LICENSE ./
COPY clients/python clients/python
COPY engine engine
COPY services services
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home trunkline
COPY --from=build /opt/trunkline /opt/trunkline
ENV PATH=/opt/trunkline/bin:$PATH
USER 10001
# For the compiled search and the backups. A new volume takes its owner from the folder it covers.
RUN mkdir --mode=700 /home/trunkline/.cache /home/trunkline/backups
EXPOSE 8080
ENTRYPOINT ["trunkline"]
CMD ["api", "--bind=0.0.0.0:8080"]
