// Model-written. The entries on a line say the same in public claims, whichever way round they are swapped. Words that only
// come close are left out on purpose: debt and deficit, migrant and refugee, arrest and charge, fire and lay off.
// An entry is in dictionary form, with an underscore for a space.

export const VERBS = `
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
  buy purchase acquire
  sell sell_off
  spend pay shell_out pay_out
  get receive obtain
  earn make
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
  die pass_away perish
  injure hurt
  beat defeat
  cause lead_to bring_on bring_about result_in give_rise_to
  cure heal
  prevent ward_off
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
  examine study
  leak spill
  skip miss
  harm damage
  weaken impair
  improve boost
  call name
  locate situate
  attend turn_up_to show_up_to
  win gain
  shoot film
  give award grant
  execute put_to_death
  refuse decline
  retreat recede
  link connect
  believe think
  strengthen fortify
  rent lease
  occur arise
  comprise consist_of
  obtain secure
  mention cite
  describe characterize characterise
  visit tour
  compete take_part
  name dub
  resemble look_like
  reopen open_again
  overturn quash
  block obstruct
  withdraw pull_out
  phase_out wind_down
  deplete use_up
  survive live_through
  tolerate put_up_with
  collect gather
  deliver hand_over
  inspect check
  move relocate
  move travel
  participate take_part
  fake fabricate falsify forge
  amend modify alter change
  host stage hold
  submit hand_in file
  predict forecast
  acquire take_over
  spread transmit
  investigate look_into probe
  dismiss throw_out
  extinguish put_out
  escape break_out flee
  require oblige
  shrink contract
  explode blow_up
  generate produce
  hide conceal cover_up
  hit strike
  relieve ease alleviate
  land touch_down
  deploy send dispatch
  overthrow topple oust
  fund finance pay_for bankroll
  catch contract
  rescue save
  distribute hand_out give_out
  eat consume
  kidnap abduct
  acquit clear
  repeal revoke rescind
  complete finish
  renovate refurbish
  resurface repave
  install fit put_in
  launch start
  introduce bring_in
  accept take
  award grant
  lend loan
  steal pilfer
  waste squander
  dump discharge
  pollute contaminate
  flood inundate
  fell cut_down chop_down
  burn scorch
  sink go_down
  collapse cave_in fall_down
  vanish disappear
  return come_back go_back
  continue carry_on go_on
  last go_on
  marry wed
  divide split
  merge combine
  exclude leave_out
  include comprise
  expand enlarge
  worsen deteriorate get_worse
  speed_up accelerate
  slow slow_down
  appoint name
  elect vote_in
  govern rule
  run operate
  run manage
  lead head
  post report record
  supply provide
  import bring_in
  store keep
  treat care_for
  vaccinate immunize immunise inoculate
  wait queue
  remember recall
  hate detest
  enrage anger infuriate
  repel ward_off keep_away
  lose_weight slim_down
  stunt hinder
  publish release
  write author pen
  invent devise
  apologize apologise
  legalize legalise
  privatize privatise
  subsidize subsidise
  recognize recognise
  organize organise`;

export const NOUNS = `
  child kid
  teenager teen
  people person individual
  doctor physician
  lawyer attorney
  police_officer cop policeman
  firefighter fireman
  worker employee staff staff_member
  student pupil
  resident inhabitant
  prisoner inmate
  soldier troop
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
  country nation
  world globe planet earth
  railway railroad
  motorway freeway highway
  film movie
  photo photograph picture
  petrol gasoline
  rubbish garbage trash refuse
  job position
  wage pay salary
  price cost
  funding money fund
  unemployment joblessness
  unemployment_rate jobless_rate
  burglary break_in
  death fatality
  illness sickness disease
  vaccine jab vaccination
  flu influenza
  medicine medication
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
  theater theatre
  maize corn
  headquarters head_office
  plant power_plant power_station
  transmission spread
  lifespan lifetime
  referee ref
  freight cargo
  graveyard cemetery
  runway airstrip
  harbor port harbour
  opponent rival
  supermarket grocery_store
  car_park parking_lot
  town_hall city_hall
  sewage wastewater
  protester demonstrator protestor
  blast explosion
  operation surgery
  inquiry investigation probe enquiry
  ship vessel
  blackout power_cut outage power_outage
  deal agreement accord pact
  fan supporter
  ceasefire truce
  hypertension high_blood_pressure
  legislator lawmaker
  summit top peak
  gun firearm
  match game
  death_penalty capital_punishment
  mobile_phone cell_phone cellphone
  raise pay_rise pay_raise pay_increase
  spending expenditure
  handout giveaway
  journalist reporter
  teacher schoolteacher
  driver motorist
  cyclist bicyclist
  shopper customer
  renter tenant
  baby infant
  adult grown_up
  human human_being people
  mother mom mum
  father dad
  road street
  sidewalk pavement
  forest woodland wood
  sea ocean
  earthquake quake
  wildfire bushfire
  eyesight vision sight
  stomach belly
  autumn fall
  holiday vacation
  soccer football
  elevator lift
  diaper nappy
  candy sweet
  tv television
  ad advert advertisement
  email e_mail
  lawsuit suit
  waiting_list waitlist
  workforce labor_force labour_force
  power electricity
  tonne metric_ton
  location site
  border frontier boundary
  error mistake
  goal target
  method technique
  part portion
  area region`;

export const OTHERS = `
  big large
  straight right immediately
  final last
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
  unemployed jobless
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
  twice double
  hereditary inherited
  accidentally inadvertently unintentionally by_accident by_mistake
  deliberately intentionally on_purpose
  wrongly wrongfully
  illegally unlawfully
  legally lawfully
  secretly covertly in_secret
  sufficient enough
  previously formerly
  simultaneously at_the_same_time
  initial original
  hottest warmest
  coldest chilliest
  tallest highest
  longest lengthiest
  dirtiest filthiest most_polluted
  poorest most_impoverished
  deadliest most_lethal
  faster more_quickly more_rapidly
  slower more_slowly
  cheaper less_expensive
  dearer costlier pricier more_expensive
  unbeaten undefeated
  fake counterfeit phony bogus
  compulsory mandatory obligatory
  voluntary optional
  free free_of_charge
  late behind_schedule overdue
  harmful damaging
  useless ineffective
  contagious infectious
  overcrowded overfull
  drunk intoxicated
  colorblind colourblind
  gray grey
  closed shut
  abandoned derelict
  again once_more
  later afterwards subsequently
  eventually finally ultimately
  originally initially`;

/** Spellings of one name, unit or multiple. The entailment model is shown the same one on both sides, since it knows few of them. */
export const SPELLINGS = `
  double increase_twofold rise_twofold grow_twofold
  triple treble increase_threefold rise_threefold grow_threefold
  quadruple increase_fourfold rise_fourfold grow_fourfold
  usa america united_states united_states_of_america
  uk britain united_kingdom
  eu european_union
  un united_nations
  gdp gross_domestic_product
  sen senator
  gov governor
  rep representative
  dr doctor
  prof professor
  st saint
  mt mount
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
