// Model-written. The entries on a line say the same in public claims, whichever way round they are swapped. Words that only
// come close are left out on purpose: debt and deficit, migrant and refugee, arrest and charge, fire and lay off.
// An entry is in dictionary form, with an underscore for a space.

const VERBS = `
  rise increase grow climb go_up
  fall decrease decline drop shrink go_down come_down
  soar skyrocket surge shoot_up rocket
  plunge plummet
  raise increase hike put_up
  cut reduce lower decrease bring_down slash
  hire recruit take_on
  fire sack dismiss
  lay_off make_redundant let_go
  resign step_down stand_down quit
  close shut shut_down close_down
  open open_up
  build construct put_up erect
  demolish knock_down tear_down pull_down raze
  repair fix mend
  begin start commence kick_off
  end finish
  stop halt cease
  buy purchase
  sell sell_off
  spend pay shell_out pay_out
  get receive obtain
  earn make take_home
  lose shed
  create generate
  give hand give_out hand_out
  give donate
  found establish set_up
  ban prohibit outlaw forbid
  allow permit
  abolish scrap axe do_away_with get_rid_of eliminate
  cancel call_off scrap
  postpone delay put_off
  reject turn_down
  support back
  pass enact
  die pass_away perish
  injure hurt
  beat defeat
  cause lead_to bring_on bring_about result_in give_rise_to
  cure heal
  prevent stop ward_off
  contain have hold
  own have possess
  use utilize utilise
  use consume
  need require
  help aid assist
  keep retain
  stay remain
  live reside
  show demonstrate reveal
  find discover
  promise pledge vow
  admit acknowledge concede
  deport expel
  jail imprison lock_up incarcerate
  release free set_free
  seize confiscate
  evict throw_out
  destroy wipe_out
  happen occur take_place
  attract draw
  produce make manufacture
  emit release give_off
  choose select pick
  try attempt
  attend go_to
  leave quit pull_out_of withdraw_from
  repay pay_back
  reach hit
  exceed surpass top
  account_for make_up represent
  carry_out conduct perform
  examine study investigate
  leak spill
  skip miss
  harm damage
  weaken impair
  improve boost
  call name
  locate situate`;

const NOUNS = `
  child kid
  teenager teen
  people person individual
  doctor physician
  lawyer attorney
  police_officer cop policeman officer
  firefighter fireman
  worker employee staff staff_member
  student pupil
  resident inhabitant
  pensioner retiree
  prisoner inmate
  soldier troop
  tourist visitor
  boss chief_executive ceo
  home house dwelling
  flat apartment
  car automobile
  truck lorry
  plane airplane aeroplane aircraft
  bike bicycle
  shop store
  company firm business corporation
  factory plant
  prison jail
  country nation
  world globe planet earth
  railway railroad
  motorway freeway highway
  film movie
  photo photograph picture
  petrol gasoline
  rubbish garbage trash refuse
  job position post
  wage pay salary
  price cost
  funding money fund
  unemployment joblessness
  unemployment_rate jobless_rate
  murder homicide
  burglary break_in
  death fatality
  illness sickness disease
  vaccine jab shot vaccination
  flu influenza
  medicine medication drug
  cannabis marijuana
  rise increase hike
  fall drop decline decrease reduction
  cut reduction
  aid assistance help
  law statute
  donation contribution
  crash collision
  fire blaze
  start beginning
  effect impact
  percentage share proportion
  center centre
  color colour
  labor labour
  defense defence
  program programme
  license licence
  neighbor neighbour
  harbor harbour
  theater theatre`;

const OTHERS = `
  big large
  biggest largest greatest
  bigger larger greater
  smallest tiniest
  rich wealthy
  richest wealthiest
  richer wealthier
  fastest quickest
  faster quicker
  costliest priciest most_expensive dearest
  cheapest least_expensive
  sick ill
  scared frightened afraid
  angry enraged furious
  illegal unlawful against_the_law
  legal lawful
  unemployed jobless out_of_work
  empty vacant unoccupied
  poisonous toxic
  deadly lethal fatal
  dangerous hazardous
  entire whole
  main chief primary principal
  annual yearly
  consecutive straight successive in_a_row running
  extra additional more
  fewer less
  all every each every_single
  everyone everybody
  anyone anybody
  someone somebody
  only just solely
  also too as_well
  mostly mainly largely
  completely entirely totally fully
  often frequently
  usually normally typically generally
  rarely seldom
  quickly rapidly
  almost nearly
  overseas abroad
  nationwide countrywide
  worldwide globally
  ever in_history of_all_time
  although though
  twice double`;

/** Spellings of one name or unit. The entailment model is shown the same one on both sides, since it knows few of them. */
const SPELLINGS = `
  usa america united_states united_states_of_america
  uk britain great_britain united_kingdom
  eu european_union
  un united_nations
  gdp gross_domestic_product
  sen senator
  gov governor
  rep representative
  dr doctor
  prof professor
  st saint
  km kilometre kilometer
  metre meter
  cm centimetre centimeter
  mm millimetre millimeter
  kg kilogram kilo
  mg milligram
  g gram
  lb lbs
  litre liter
  ml millilitre milliliter
  ft foot
  mph mile_per_hour
  kw kilowatt
  gw gigawatt
  hr hour
  min minute`;

const groupsIn = (lines: string): string[][] =>
  lines
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" "));
const SPELLING_GROUPS = groupsIn(SPELLINGS);
const GROUPS_OF = new Map<string, string[][]>();
for (const group of [...groupsIn(`${VERBS}${NOUNS}${OTHERS}`), ...SPELLING_GROUPS])
  for (const entry of group) GROUPS_OF.getOrInsert(entry, []).push(group);

/** The entries of several words, each as a list, the longest first. */
export const SET_PHRASES: readonly (readonly string[])[] = [...GROUPS_OF.keys()]
  .filter((entry) => entry.includes("_"))
  .map((entry) => entry.split("_"))
  .sort((a, b) => b.length - a.length);

export function areSynonyms(first: string, second: string): boolean {
  return GROUPS_OF.get(first)?.some((group) => group.includes(second)) ?? false;
}

export function areSpellings(first: string, second: string): boolean {
  return GROUPS_OF.get(first)?.some((group) => SPELLING_GROUPS.includes(group) && group.includes(second)) ?? false;
}
