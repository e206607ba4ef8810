troubles:
  assize:
    signs:
    - A horsehair wig hangs in the air <spot>, nodding off.
    - Exhibit C lies <nook>. It is <tool>, and it bleeds when lied to.
    - Twelve cold patches sit <spot>, in two rows.
    - A summons has been left <nook>, for you, with the date of death blank.
    - The witness waiting <spot> has brought her head in a string bag.
    - Red tape is coiled <nook>. It will tie up a ghost.
    - A pen scratches by itself <spot>, taking down all that you say.
    - Someone has stowed a black cap <nook>, worn through with use.
    - A dock stands <spot>, its rail gripped into ten grooves.
    - Skeletons picnic <spot>, having come early for good seats.
    - An oath book waits <nook>. Touch it, and you cannot lie until sunrise.
    - The shadow of a gallows falls <spot>, with nothing to cast it.
    - A bribe has been hidden <nook>, two pennies with eyelashes on them.
    - A litigant sits <spot>, cobwebbed, confident of being called next.
    - Bundled <nook> are pardons, each dated one day too late.
    - A voice <spot> cries "All rise," and the ground stirs.
    spread:
    - Witnesses in the matter of <want> pass the time here, and being dead has not made them discreet.
    - The ghosts' court stores its exhibits in it, some of them valuable and one or two awkward for <foe>.
    - Last night the jury was brought here to view the scene, and frost shows what they touched while discussing <want>.
    - It lies just outside the court's jurisdiction, so whatever <foe> wants forgotten tends to end up there.
    - Dead barristers dine here between sittings, and lay bets on <want> with their grave goods.
    - Everything struck from the record about <foe> has drifted in, and can be heard whispering.
    wandering:
    - A transparent usher calls a name, very like yours, for the second time.
    - A hanged man seeks signatures for his appeal, his head on one side.
    - Two dead advocates stroll through you, agreeing the result over lunch.
    - A living juror, summoned by mistake, asks to borrow a scarf.
    plots:
    - titles: [The Witnesses Are Dead, A Bell for the Defence, The General's Day in Court]
      opening: The dead of a burned village have finally brought the General to trial here. He has hired an exorcist, and the witnesses are going out like candles.
      clock:
      - A handbell rings, and a voice stops in mid-sentence.
      - It rings again. Only a child is left to testify.
      - The case is dismissed, and history records no such village.
      want:
        who: Prosecutor Illari
        text: Prosecutor Illari stands <spot>, smoke rising from her gown. Keep <foe> from her last witnesses, and the dead will speak for you someday.
      foe:
        who: Father Benno
        text: Father Benno stands <spot> with his bell, which knocks living souls loose too. He thinks it a kindness, and never stays to listen.
      levers:
      - text: A dead girl has left her statement <nook>, in crayon. Get <foe> to read past the first line, and he will testify himself.
        rumour: The smallest witness could not say it aloud, so she went to <where>.
      - text: The General's valet has hidden beeswax <nook>, with a guilty note. Pack the bell with it, and <foe> must hear the ghosts out.
        rumour: A servant at <where> has been trying for thirty years to do one brave thing.
      secrets:
      - text: A dead mother pleads <spot>. The witnesses go on burning until the trial ends. She sent for <foe>, to get her children out.
        rumour: One ghost at <where> runs towards the bell, pushing two others ahead of her.
      - text: A muster roll that <want> keeps <nook> names all who carried torches. They hang next. Most were drummer boys, and are grandfathers now.
        rumour: Old men keep coming to <where>, and asking how long the list is.
      wandering: Half a ghost, interrupted by <foe>, repeats the start of her evidence.
      beyond: The witnesses sheltered here from <foe>, and left what it would take to make him listen.
    - titles: [Custody, The Better Parent, Until He Comes of Age]
      opening: A dead mother is suing here for custody of her living son. The court of ghosts is sympathetic. To go with her, he must die.
      clock:
      - A gavel falls, and a child somewhere starts to cough.
      - A cold lullaby begins. Several jurors are heard weeping.
      - The court finds for the mother, and the coughing stops.
      want:
        who: Stepfather Evaristo
        text: Stepfather Evaristo rehearses <spot>, hopeless with words. Get <foe> to withdraw her suit, and he will work for you unpaid for seven years.
      foe:
        who: Ghislaine
        text: Ghislaine paces <spot> in her shroud. Her touch stills the blood. She is certain that no one living can love the boy properly.
      levers:
      - text: Evaristo has hidden a child's coat <nook>, ashamed of the mending. Show <foe> the hundreds of terrible, careful stitches.
        rumour: A big man sits up at <where> every night, sucking his pricked thumbs.
      - text: Ghislaine's dead mother waits <spot>. She once had the same chance, and let her daughter live. Ask her to tell <foe> why.
        rumour: A very old ghost at <where> has been watching someone grow up for years.
      secrets:
      - text: The boy sits <spot>, aged seven. The hearings are his only sight of <foe>, and he has been lying to make them last.
        rumour: A child combs his hair at <where> before every sitting of the court.
      - text: A doctor's bill, hidden <nook> by <want>, is marked Declined, Too Dear. It is dated the night that <foe> died. She does not know.
        rumour: The stepfather cannot pass <where> without taking off his cap.
      wandering: A dead nursemaid, engaged by <foe>, carries a small nightshirt with no opening.
      beyond: In life <foe> was happy here, and it holds evidence that would persuade her to wait.
    - titles: [He Insists It Was Murder, An Undignified End, The Cheese Did It]
      opening: Lord Haverbrack died here by treading on a cheese. Mortified, he has told the ghosts' assize that his cook murdered him. She hangs at dawn.
      clock:
      - A plummy voice describes fighting off six assassins.
      - Ghostly carpenters start hammering, and test a trapdoor.
      - The cook is hanged, and returns at once to object.
      want:
        who: Cook Nkiruka
        text: Cook Nkiruka sits <spot> in fetters of cold mist. Make <foe> retract, and learn the recipe that once ended a war.
      foe:
        who: Lord Haverbrack
        text: Lord Haverbrack poses <spot>, his neck at an angle. Anyone who smirks is shackled as an accomplice. He dreads evidence, and longs for glory.
      levers:
      - text: The butler has loyally hidden the cheese <nook>, footprint and all. Let <foe> glimpse it, and he will settle out of court.
        rumour: Something at <where> is getting harder to conceal with each warm day.
      - text: A ballad-maker sits <spot>, short of material. Commission a version where he died saving orphans, and <foe> will swear to that instead.
        rumour: A poet at <where> will make anybody a hero for half a crown.
      secrets:
      - text: A diagram that <want> hid <nook> shows his lordship's nightly walk, with an X. She placed that cheese every evening for six years.
        rumour: The cook did some geometry at <where>, which is unlike her.
      - text: The young widow waits <spot> with five children. The insurance pays for murder but excludes cheese, as <foe> well knows.
        rumour: Her ladyship has been reading a policy at <where>, and pricing the furniture.
      wandering: A footman, coached by <foe>, practises saying that he saw a dagger.
      beyond: The household of <foe> came here to laugh in private, and has the means to change his story.
