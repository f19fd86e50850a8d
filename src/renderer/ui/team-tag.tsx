export function TeamTag({ team }: { team: { readonly name: string; readonly colour: string } }) {
  return (
    <span className="team-tag">
      <span className="team-swatch" style={{ backgroundColor: team.colour }} />
      <span className="clip">{team.name}</span>
    </span>
  );
}
