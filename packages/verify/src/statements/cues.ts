import { anyOf, speechPattern } from "../parse/any-of.ts";

// Words by which speakers and writers mark a neighbouring claim as not their own.

const cue = (list: string): RegExp => speechPattern(anyOf(list));

export const REPORTING: RegExp = cue(
  `says? said saying claim\\w* alleg\\w+ insist\\w* suggest(?:s|ed) warn(?:s|ed) reckons? maintains? declar(?:es|ed) contend(?:s|ed) led_to_(?:believe|understand) estimate[sd] argu(?:e[sd]?|ing) asserts? tells? told telling according_to reportedly supposedly apparently
  (?<!not_|n't_)believ(?:es?|ed|ing) thinks (?<!a_)thought (?:they|people|some|who|you_(?:may|might)|i)_think (?:have|'ve|may|might|will|'ll|keep|often|i|we|you)_hear(?:d|ing)?(?!_of)
  rumou?r\\w* quot(?:e[sd]?|ing) wrote writes tweet(?:s|ed)? post(?:s|ed) reads headline leaflet narrative talking_points? theor(?:y|ies) conspirac\\w+ or_so so_the_story_goes`,
);
/** The speaker's own voice, or a denial of doubt: "I'll say it again", "That is no joke". */
export const VOUCHING: RegExp = speechPattern(
  anyOf(
    `(?:i|let_me)(?:'ll|'m|'ve|_will|_am|_have|_can|_must|_want_to|_need_to|_have_to|_just|_also|_again)*_(?:say|saying|said|tell|telling) believe_me (?:hate|sorry|proud|have|sad)_to_(?:say|tell) for_saying (?:nobody|no_one)_(?:thought|believed) no_doubt i_wish_(?:it|that|this|i)_w(?:as|ere)(?:(?:n't|_not)_(?:true|so)|_(?:a_joke|joking|kidding))(?:,_but_(?:it_is(?:n't|_not)?|i'm_not))? say_what_you_like no_exaggeration_to_say (?<=so_|and_)don't_tell_me no_pleasure_in_saying you_can_argue_about (?:don't|never)_let_\\w+_tell_you_(?:otherwise|different\\w*)
    (?:not?|n't)_(?:a_)?(?:joke|joking|kidding|lie|lying|myth|exaggerat\\w+|typo|making_(?:this|that|it)_up) (?:hard|difficult)_to_believe`,
  ),
  "gi",
);
export const SUPPOSING: RegExp = cue(
  `imagin\\w+ suppos(?:e|ing) pretend\\w* assum(?:e|ing) hypothetical\\w* what_if let(?:'s|_us)_say picture_(?:this|it|a|the|yourself) cast_your_minds? the_year_is it(?:'s|_is)_\\d{4} (?:go|travel|step)_back_(?:to|in) fast_forward happens_if sake_of_argument thought_experiment
  scenario (?:my|our|the)_(?:goal|vision|aim|ambition|target) dream\\w* wish\\w* if_only fiction\\w* satir\\w+ parody in_(?:an?|some)_(?:ideal|perfect|parallel|alternat\\w+|other) true_or_false fact_or_fiction quiz hands_up show_of_hands`,
);
export const DENYING: RegExp = cue(
  `lies? lied lying liars? false\\w* untru\\w+ (?:not|n't|never|hardly)_(?:\\w+_){0,2}(?:true|so|the_case|correct|accurate|real|happen(?:ed)?|a_fact|buy|believe) (?:n't|not)_right
  wrong incorrect inaccurate myths? hoax\\w* fake\\w* fabricat\\w+ made_(?:\\w+_)?up(?!_(?:\\w+_){0,2}\\d) invent(?:ed|ion) debunk\\w* disprov\\w+ refut\\w+ baseless unfounded bogus smear\\w*
  nonsense rubbish garbage baloney bunk hogwash malarkey poppycock codswallop bull(?:shit)? m?[di]+sinformation misconception\\w* mislead\\w+ propaganda fairy_?tales? old_wives urban_legend
  no_(?:evidence|proof|truth|basis|such_thing|way|chance) (?:shred|word)_of nothing_of_the_(?:kind|sort) further_from_the_truth doubt(?:s|ful)? ridiculous absurd laughable
  kidding joking jok(?:e|es) sarcas\\w+ yeah,?_right as_if give_me_a_break pull_the_other pigs_(?:\\w+_)?fly oh,?_(?:sure|please|come_on) nope i'm_the_(?:queen|king|pope) heard_it_all
  withdr[ae]w\\w* retract\\w* misspoke misread mistaken my_mistake correction scratch_(?:that|it) take_(?:that|it)_back sorry(?!_for|_to) apologi[sz]e`,
);
/** "No, it didn't", "They do not". */
export const BARE_NEGATION: RegExp =
  /\b(?:it|they|he|she|that|there|we|i)(?:['’](?:s|re))?(?: \w+){0,2}?(?: not|n['’]?t| never)(?: at all)?\s*(?:[.,;!]|$)|^(?:no|not(?: \w+)?)\s*(?:[.,!]|$)/i;
export const LIMITING: RegExp = new RegExp(
  `^(?:(?:but|well|though|although|and|okay|ok|or),? )*${anyOf("only except unless if provided assuming at_least that_is, among not(?!_(?:one|a_single|once)) excluding on_paper in_theory maybe perhaps almost nearly sort_of kind_of allegedly")}|${anyOf("but_(?:\\w+_){0,3}only only_(?:if|when|for|in|among|true) (?:i_mean|that_is)(?=[,.]?$|,_not) to_be_(?:precise|exact) that(?:.s|_is)_(?:if|only|before|after|just|without|excluding|not_counting) (?:i.m|i_am|we.re)_(?:only_)?talking_about by_(?:that|which)_i_mean or_rather")}`,
  "i",
);
/** A speaker who goes on with "Well," or "Or" is taking some of it back. */
export const CLIMBING_DOWN: RegExp =
  /^(?:well|or|okay|ok|all right),|^or\b|^(?:of|for|in|among|outside|before|after|within) [^,]{1,50}(?:, (?:anyway|at least|that is|i mean))\b/i;
/** "That is a lie" before a statement is about something earlier. */
export const LOOKS_BACK: RegExp =
  /^(?:(?:and|but|no|well|now),? )*(?:that|you|he|she|they)(?:['’](?:s|re)| is| are| was| were)\b(?!.*:$)/i;
export const POINTS_AT_WORDS: RegExp = /\b(?:this|these|following|what|so|quote|claims?)\b|:$/i;
export const OWN_OPINION: RegExp = /\b(?:I|we)(?: \w+ly| do| also)? (?:think|believe)\b/gi;
/** A later remark that sets the record straight, or sneers. */
export const REBUTTING: RegExp = /^(?:in (?:reality|truth)|the (?:truth|reality) is|sure)\b|(?:^|\s)\/s\b|[🤡🙄😂🤣]/iu;
/** A remark that treats its neighbour as someone's words. */
export const ABOUT_WORDS: RegExp = cue(
  `(?:that|the|this|such_an?)_(?:belief|idea|notion|fear|message|assertion|slogan|script) remarks? contentions? statements slogans (?:four|five|three)_words
  so_(?:began|ran|went|goes) the_(?:signs|banners|placards)`,
);
/** The opening of a list, which may go on for several sentences. */
export const LIST_OF_ERRORS: RegExp = cue(
  "myths misconceptions lies falsehoods hoaxes gets?_wrong said_(?:\\w+_){0,4}things",
);
/** Before a colon, only the speaker's own voice vouches for what follows. */
export const OWN_VOICE: RegExp = cue("i we me my you here this facts? truth reality result news thing look listen");
/** Each of these words alone is a filler. Together they are a sneer. */
export const SNEERING: RegExp =
  /^(?:(?:yeah|oh|ah),? (?:right|sure|yes|yeah|of course|obviously)|(?:right|sure|yes),? (?:sure|because)|because (?:obviously|of course))\b/i;
