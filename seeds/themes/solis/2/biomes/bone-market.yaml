biomes:
  bone-market:
    blurb: Stalls and barrows kept by the dead, who knew you as a baby and have heard everything since.
    places:
    - name: Knuckle Row
      text: "“Buttons, dice, toggles, combs!” Every trader here sells what they can spare of themselves, and the successful ones are down to a skull and a pointing finger. They all point at you."
    - name: The Second-Hand Hands
      text: "“Left ones on the left, right ones on the right, hardly worked, one careful owner.” They lie in trays of sawdust and wave as you come in. One does your father’s wave."
    - name: Shroudmongers’ Arcade
      text: Linen hangs from the arches in every shade of white. “Feel the weight of that, my love, it’ll see you out.” There is a bolt put by with your measurements pinned to it.
    - name: The Penny Exchange
      text: New arrivals take the coins off their eyes and change them here at a shocking rate. Your own prospects are chalked on the board, between tallow and lilies, and have just been revised.
    - name: Ribcage Hall
      text: The roof is a whale, and the whale is the landlord. Lanterns swing from her spine. “Wipe your feet,” she booms from the far end, “you never did at home.”
    - name: The Ham Tea Rooms
      text: Cold ham, seed cake, sherry in thimbles, all of it left over from funerals. “Your usual table is ready, dear, by the urn.” You have never been here in your life.
    - name: Last Words Corner
      text: "“Get your last words, don’t be caught without!” They come in paper twists, noble ones on top and “Watch this” by the scoop. The sample pressed on you sounds just like you."
    - name: The Long Gossip
      text: Skulls are stacked to the vault on both sides, cheek to cheek. Your name goes in at one end as you arrive, and comes back along the other wall with a scandal attached.
    - name: Wreath Wharf
      text: Barges unload yesterday’s flowers from every churchyard upstream. The air is thick with wet lilies, and the cards are being rubbed clean for resale. “Shall we save you some freesias, dear? You like freesias.”
    - name: The Smile Shop
      text: "“Uppers, lowers, full sets, try before you buy!” Teeth grin from velvet cushions under a gilt sign. Your milk teeth are in the window, so now you know who left the money."
    - name: Coffin Remnants
      text: Lids, ends and brass handles lean in stacks, some only slightly scratched on the inside. HOP IN, says the sign, NO OBLIGATION. Underneath, in fresher paint, it calls you by your nursery name.
    - name: The Weigh House
      text: Hearts go in one brass pan and a feather in the other. Everyone knows the feather is lead. Framed by the door hangs a guess at your result, with bets pencilled round it.
    - name: Fishbone Steps
      text: "“Fresh last century, lovely and light!” Herring skeletons lie in rows on the marble, flipping their tails. Picked-clean cats wind round your shins, and one is the cat who went to live on a farm."
    - name: Epitaphs While You Wait
      text: Chisels chatter and marble dust settles on your sleeves. Beloved is on special offer; Sorely Missed costs extra. Several trial slabs bear your name, each with a different adjective crossed out.
    - name: The Pawned Years
      text: Three brass skulls hang over the door. Behind the grille are summers that people pawned, meaning to come back. One ticket bears your signature. You let a whole June go for one lie-in.
    - name: Gluemakers’ Yard
      text: Bankrupt traders end up in the vats here, and go on shouting their prices as bubbles. The cobbles cling to your soles. “Don’t rush off,” pops the nearest pot, “you’re always rushing off.”
    - name: Grave Goods Clearance
      text: "“Everything must go!” Chariots, board games and clay servants lie heaped under bunting, since it turns out nobody needs them. The kings who brought them mind the trestles in fingerless gloves, calling you chief."
    - name: Your Old Street
      text: They have built it out of shinbones and awning cloth, just for you, with every door in the right place. “Do you like it? We’ve been at it for weeks. Say you like it.”
    - name: The Saints’ Spares
      text: "“Genuine toes, every one with a certificate!” Gilt caskets glitter up the walls, holding enough of one martyr to crew a ship. The patron of lost causes has your portrait over her till."
    - name: Bonesetters’ Passage
      text: Wire, rivets and a brisk rub with beeswax, all done standing up. Customers stroll out taller than they died. “How’s that knee?” calls every booth you pass, and they have the correct knee.
    - name: The Breath Bottlers
      text: Sighs in the green glass, gasps in the brown, a nice yawn for the weekend. Trade stops whenever you breathe out. “Hark at that,” they murmur, “giving it away. Just like your mother.”
    - name: Closing Down Sale
      text: Shutters are half lowered and the gutters are full of price tickets. It has been the final day here since before your language was spoken. A banner says WE KNEW YOU’D LEAVE IT LATE.
    prowler:
    - "A skeleton urchin is working the crowd’s pockets. He goes straight for your [light: secret one], with a razor."
    - "“Best dentures, never been beaten!” The teeth are chewing through a broom handle for the onlookers when they notice your wrist."
    - "The tailor’s runner chalks cutting lines on your coat, chatting about your cousin. [edge: His shears] are set for what’s underneath."
    - "Your neighbour’s dead poodle is burying a shopkeeper, piece by piece. [word: He remembers you], and the ball you only pretended to throw."
    - "“Find the finger, win a prize!” Three tin cups shuffle themselves on a crate. The finger is [light: behind you], with a hatpin."
    - "Stripped to the bone, a parrot is [word: shouting your diary] from an awning. It dives when you try to shush it."
    - The toothpuller’s boy has an order to fill by closing time. He swings down with pliers and a sketch of your molar.
    - "“Ooh, hasn’t it grown!” A tiny [warmth: great-aunt] drops her shopping and scuttles over to pinch your cheek. She keeps what she pinches."
    - One spine has slithered off the oddments barrow and is trying customers for size. It likes the way you stand.
    - "“Hair bought, best prices!” The wigmaker’s girl is harvesting from a balcony with a sickle on a pole, and cuts low."
    - "Pecking up spilt knucklebones, the carcass of your last [warmth: birthday goose] lifts its neck. “Oh,” it hisses. “It’s you.”"
    - A pedlar’s hand walks round pinning SOLD tickets to things. It has a long skewer left, and a buyer for your ear.
    - "At the skittle alley, one skull swerves off in mid-roll, jaws wide, yelling that your grandfather [word: owed it money]."
    - The bully from your first school, dead and no bigger, is shaking down stallholders. He’s saved a sharpened rib for you.
    - "“Try a squirt, dearie?” An embalmer’s assistant darts among the shoppers with a brass syringe, and whatever she spatters goes stiff."
    - "A whalebone [edge: corset] has slipped off its dummy and is squeezing the melons. It creaks open, exactly one size below yours."
    brute:
    - "“Mind your backs!” A porter built from three dray horses is delivering tombs, and his [word: docket] says to collect you."
    - The butcher is chalking up tomorrow’s cuts, and the diagram has your birthmark. “Be right with you, sweetheart,” he calls.
    - "A whole churchyard trades as one firm, in one body. It stops stacking crates to [warmth: hug you], with every arm."
    - "“Go a round with the champ!” He’s been thumping a gravestone to warm up, and knows all about your weak left side."
    - An elephant’s skeleton is pulling down the ivory stall and taking back her own. She eyes your buttons, then your teeth.
    - "Rattling doors for [word: the rent], the beadle raises his thighbone mace. “You’ve stood on that pitch a full minute, sunshine.”"
    - "Your ancestors have pooled their best bones to make one enormous matriarch. She puts down her [warmth: knitting] to fetch you home."
    - "“Any old bones!” The rag-and-bone man is forking sleepers onto his cart. Yours need unwrapping, and he has the knife."
    - "A dancing master, nine feet tall on [edge: borrowed shins], waltzes for coppers. His last partner’s arms dangle from his shoulders."
    - "“Going once!” The auctioneer has just sold your skeleton, vacant possession, and is climbing down with a gavel like a gatepost."
    - "Two fishwives, [edge: wired] back to back, are quarrelling over who you take after. They wheel closer, gutting knives out, to look inside."
    - The coffin salesman’s showpiece stumps about on its trestles, swallowing browsers. It opens wide, and the lining is your favourite colour.
    - "Somebody assembled the bargain dragon without the instructions. It is sorting out its legs, [light: sees how yours go], and wants them."
    - A giant grinding bones for his bread sniffs, beams and names your home parish. Its people always rise so nicely.
    - "An embalmed emperor is selling his [edge: bandages] by the yard. “Free sample, friend!” He flings a loop round your neck and hauls."
    - "The midwife who delivered you, huge in her winding sheet, is [warmth: swaddling] customers. She saw you in; she’ll see you out."
    hazard:
    - "“Pick any skull, they’re all ripe!” The pyramid leans right across the lane, and the bottom one is about to sneeze."
    - "[warmth: Glue] has boiled over and is creeping between the barrows. Ahead of you, a row of abandoned feet shows its strength."
    - A crier announces half price on legs. Behind you, hundreds of shoppers start dragging themselves down the only aisle.
    - "Freshly dug and just your length, display graves lie under a carpet of [light: green baize]. It sags in a regular pattern."
    - "“Quicklime, lovely quicklime!” It is being tossed by the shovelful across your path, and the awnings are smoking where it lands."
    - "The scythe-grinder hangs his finished work [light: overhead] on hair. “It’s your hair,” he calls up cheerfully, “and you know how that splits.”"
    - "A hearse piled with marble cherubs creaks on the slope above. Its chock, a jawbone, is longing to [word: say hello]."
    - "[light: Rotten coffin lids] bridge a pit. Everyone is shouting helpful directions, and they would all love you to stay for good."
    - Bone dust hangs thick as flour, and one spark would explode it. “Here’s our clever one with a candle,” say the regulars.
    - "“Shake on it, shake on it!” [edge: Arms reach] from both sides of a narrowing alley, and none has ever let go."
    - Vats of embalming spirit stand open for tasting. The fumes have already numbed your lips, and flies hang pickled in mid-air.
    - The footbridge over the lime pit is one long backbone, and ticklish. “Go gently, petal,” it begs, giggling already.
    - "“Eyes, glass eyes, all colours!” The barrel has spilt down the steps, and they swivel to see where you’ll tread."
    - "“Time, ladies and gents!” Iron tomb gates are dropping one after another along the arcade, each a little nearer."
    - "[edge: Wet shrouds] flap across the way, winding tight round whatever brushes them. “Duck, lovey,” calls a stallholder, “you’re taller than you were.”"
    - "Your family tree, wired together from the actual relatives, towers over the only way. They start [word: arguing], and it begins to topple."
    spirit:
    - "Your [warmth: grandmother] looks up from her whelk stall. “Never mind all that,” she says, “why didn’t you come at the end?” [pay candle for calm]"
    - "“Roll up, hear a secret!” The barker has yours, the bad one. Will you [word: tell the crowd], or shall he? [pay hp for calm]"
    - "A friend you [word: stopped writing] to is selling envelopes. “No hard feelings,” she says. She would just like to know why. [pay candle for hint]"
    - "“What’ll you take for the name?” A dealer turns yours over, tutting at the stains, and asks what it’s honestly worth. [pay charm for hint]"
    - "The person you meant to become is minding a tray of [light: matches], and tugs your sleeve. “Was it something I did?” [pay charm for scout]"
    - "“Go on, ask me when!” The almanac seller has her thumb on the day you die. Can you walk past without looking? [pay hp for hint]"
    - Your old teacher sits behind a stack of everything you left unfinished. “Pick one,” he says, “and explain it to the class.” [pay candle for scout]
    - Six mourners for hire are rehearsing your funeral and have run dry. “Help us out, duck, what was good about you?” [pay charm for calm]
    - "A young man doesn’t know that he is dead. Everyone looks at you. “[word: You tell him], dear, you were always so frank.” [pay hp for scout]"
    - "The first person you [warmth: ever kissed] has a nice little barrow now, and room for two. “Aren’t you tired of walking?” [pay candle for calm]"
    - "“Returned goods!” A woman slaps down an apology you once made, and asks you to show her where it ever worked. [pay charm for calm]"
    - "Nobody living remembers the ribbon seller, and she’s [light: fading] fast. You met once, when you were four. Come on, what’s her name? [pay candle for hint]"
    - Behind a curtain, the mimic does your mother’s voice for a penny. First one’s free. She wants to know if you’re happy. [pay hp for calm]
    - A beggar you once hurried past now owns the whole row. He stops in front of you and asks for change. [pay charm for scout]
    - Your own skull sits on a cushion, on sale in advance. “Be honest,” it says, “are we being careful?” [pay hp for scout]
    - The matchmaker has found you a lovely drowned dentist. Both families are here, dressed up. What reason can you possibly give? [pay hp for hint]
    cache:
    - "“Get that down you, you’re all skin!” A soup woman ladles out barley broth and refuses to discuss what made the stock."
    - Offerings arrive by chute for people who can’t eat them. Today there are oranges, rice cakes and a warm plum dumpling.
    - The showroom casket is quilted in goose down. “Have ten minutes,” says the salesman, and for once he leaves the lid off.
    - A parcel has been kept under the counter since your christening. It holds ointment and a bandage, cut for this exact wound.
    - "“Hold still, I knew your uncle.” A passing bonesetter does something quick to your shoulder, and years of ache fall out."
    - They are holding your wake early, to beat the rush. Nobody minds if the guest of honour has a sandwich.
    - Your lost scarf turns up on a jumble table, washed and darned. The stallholder winds it round you and waves away payment.
    - "“Sugar skulls, broken ones free!” You get a bagful, and each recalls something kind you did as it melts."
    stranger:
    - "“One drop of red, just for the window display?” The rouge seller offers [light: a knucklebone that shines in the dark]."
    - "A widower would like to borrow your pulse for one dance. He can pay with [warmth: his wife’s shawl, which is still warm]."
    - "“Warm my hands, pet, I’ve change to count.” The pie woman will give you [warmth: a pie that never goes cold]."
    - "The flute carver hasn’t had breath to test his stock in centuries. Blow until you’re dizzy, and keep [word: the lark-bone whistle]."
    - "“Spare a bit of marrow, cousin? You’ll make more.” A hollow gentleman holds out [edge: his tiepin], which twitches near a swindle."
    - "A stallholder’s arms are at the mender’s, and her barrow needs hauling uphill. She offers [edge: a sharpened coffin nail]."
    - "A dead girl never got to graze her knee, and wants to watch you do it. She’ll give [light: her corpse candle]."
    - "“Tooth for a tooth, can’t say fairer!” The dealer wants one fresh, and offers [word: a saint’s], which hums when you’re right."
    bearings:
    - bawled by a crier, with your nickname
    - inked on a shoulder blade, no charge
    - printed on a receipt you never requested
    - rattled out in knucklebones
    - whispered by three aunts at once
    - on a price tag tied to you
    - counted off on a tray of fingers
    - wrapped round a quarter of humbugs
    thresholds:
    - "“Sold as seen, buyer collects!” An entire place stands roped off between two barrows, with a lot number on it."
    - "“Places die too, my love, and then they come here. This one arrived on Tuesday, with the flowers still on it.”"
    - A rich man insisted on being buried with everything, including the view. His executors have set it up behind that curtain.
    - Pawned whole and never redeemed, something very large takes up the broker’s back room. Have a look round, he knows you’re nosy.
    - "“We got this in specially, it’s just your sort of thing!” Porters haul the dust sheet off a whole other place."
    table:
      prowler:
      - A stray hand, out shopping alone, scuttles up with a razor.
      - "Snapping skulls roll [light: underfoot], one of them calling your name."
      brute:
      - "An outsize stallholder, cleaver raised, won’t [word: take no for an answer]."
      - A towering heap of oddments says you’re wearing its bones.
      hazard:
      - Stacked stock begins to topple, shouting apologies.
      - "The crowd closes in, all [edge: elbows], and sharp ones."
      spirit:
      - "A late relative has heard something shameful, and wants [word: your side]. [pay candle for calm]"
      - "“Name your price,” says a haggler holding one of your memories. [pay charm for hint]"
      cache:
      - Funeral leftovers have been saved for you under a plate.
      stranger:
      - "“[word: Talking bones], hardly used! Only a thimble of blood apiece.”"
