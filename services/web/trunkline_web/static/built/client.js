// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as mt,$a as vo,$c as v,A as K,Aa as po,Ab as Io,Ac as te,Ba as ge,Bb as Po,Bc as Lt,C as pe,Ca as xt,Cb as vt,Cc as ee,D as fe,Da as fo,Db as No,Dc as Rt,E as ct,Ea as N,Eb as we,Ec as oe,Fa as Z,Fb as Lo,Fc as ne,G as jt,Ga as tt,Gb as bt,Gc as ae,H as he,Ha as b,Hc as en,Ia as st,Ib as Ro,Ic as se,Ja as q,Jb as Yo,Jc as _t,K as He,Ka as Q,Kb as kt,L as D,La as Et,Lb as Co,Lc as on,M as Ue,Mb as Mo,N as ze,Oa as C,Ob as Go,Oc as nn,P as qt,Pa as Ft,Pb as Bo,Pc as an,Q as Fe,Qa as ho,Rb as Wo,Rc as sn,S as f,Sa as dt,Sb as U,Sc as be,T as Ke,Ta as et,Tb as nt,Tc as rn,U as k,Ub as Do,Uc as ln,V as j,Va as It,Wa as Kt,Wb as jo,Xa as go,Xb as qo,Ya as wo,Yb as Ho,Yc as cn,Z as Ve,Za as yo,Zb as R,Zc as mn,_ as Qe,_a as $o,_b as ye,_c as ke,a as Ce,aa as ut,ab as bo,b as lt,ba as I,bb as ko,c as Bt,ca as Je,cb as _o,cc as $e,d as Me,da as S,db as To,e as Wt,ea as P,eb as Vt,f as r,fa as Xe,fb as pt,fc as Uo,ga as Ze,gb as ft,h as c,ha as to,hb as So,i as W,ia as eo,ib as Oo,ja as At,jb as ht,jc as ve,k as Ge,ka as L,kb as H,kc as zo,l as Be,la as O,lb as rt,lc as Fo,m as x,ma as Ht,na as oo,nb as gt,nc as Ko,o as We,oa as no,ob as wt,oc as Vo,p as De,pa as ao,pb as Qt,pc as Qo,q as X,qa as so,qb as yt,qc as Jo,r as Y,ra as ro,rb as Ao,s as Dt,sa as io,sb as Pt,t as je,ta as Ut,tb as Jt,u as F,ua as lo,ub as $t,v as qe,va as co,vb as ot,vc as Xo,wa as mo,wb as xo,wc as Zo,x as e,xa as uo,xb as Xt,xc as Zt,y as at,ya as zt,yb as Nt,z as _,za as V,zb as Eo,zc as tn}from"./chunk.js";var _e=(t,o,n={})=>r`<div class="shelf">
    ${t.map(a=>ia(a,!o.some(s=>s.title===a.key),n[a.key]))}
  </div>`;function ia(t,o,n){let{key:a,name:s,description:i}=t,l=r`<a class="button ${o?"primary":""}" href="/learn/${a}"
    >${e("Learn to play")}</a
  >`,m=b(e("Play a bot"),()=>Yt(t,n?.level),{kind:o?"":"primary",label:e("Play a bot at {title}",{title:pt(t)})}),d=r`<a class="button quiet" href="/new?title=${a}">${e("Play friends")}</a>`,u=r`<a class="button quiet daily" href="/puzzles/${a}"
    >${S("lightbulb")}${e("Today's puzzle")}</a
  >`;return r`
    <section class="card title-card" aria-label=${s}>
      ${wt(a,"banner")}
      <h2>${s}</h2>
      <p>${i}</p>
      ${n?.why?r`<small>${n.why}</small>`:c}
      <div class="ways-in">
        ${l} ${H()?c:[m,d]}
        <a class="button quiet" href="/rules/${a}">${e("Rules")}</a>
        ${H()?c:u}
      </div>
    </section>
  `}async function Yt({key:t},o="normal"){await rt();let a=await f("POST /v1/games",{},{title:t,seats:[{kind:"me"},{kind:"bot",level:o}],visibility:"private"});await N(`/games/${a.id}`)}var la=900,ca=38,ma=3e3,Tt=class{#t=new Map;#e={key:"",story:[]};constructor(o,n,a){this.shown=o,this.client=n,this.map=a}get story(){let{game:o,events:n}=this.shown,a=`${n.length} ${o.last_event_seq}`;if(a!==this.#e.key){let s=n.filter(({seq:i})=>i<=o.last_event_seq);this.#e={key:a,story:No(o,s,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:o,events:n}=this.shown,a=this.story.filter(({isUndone:m})=>!m);if(!o)return a.slice(Math.max(0,a.findLastIndex(({isTurn:m})=>m)));let s=m=>m.isTurn&&m.seat===o.seat&&we(m.events[0]),i=n.findLast(m=>m.seq===o.last_turn_seq&&we(m)),l=Math.max(i?.seq??0,a.findLast(s)?.seq??0);return a.filter(({seq:m})=>m>l)}get news(){let{lines:o}=this;return this.#o(o),o.flatMap(({seq:n,events:a})=>a.map(s=>({event:s,delay:this.#t.get(n)?.delay??0})))}view(o){let{lines:n}=this;this.#o(n);let a=n.filter(({seq:i})=>(this.#t.get(i)?.at??0)<=performance.now()),s=a.at(-1)??this.story.findLast(i=>!i.isUndone&&!n.includes(i));return r`
      <button class="ticker" ?disabled=${!o} @click=${o}>
        <span class="unseen">${e("The latest move:")}</span>
        ${s?W(s.seq,r`<span class="line ${s.text.length>ca?"long":""}">
                  ${s.seat===null?c:yt(s.seat)}<span>${s.text}</span>
                </span>`):c}
        ${o&&a.length>1?r`<small>${_("+{count} more","+{count} more",a.length-1)}</small>`:c}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:i})=>r`<span>${i} </span>`)}
      </p>
    `}#o(o){let n=o.filter(({seq:l})=>!this.#t.has(l)),a=To()?0:Math.min(la,ma/o.length),s=performance.now(),i=Math.max(s-a,...o.map(({seq:l})=>this.#t.get(l)?.at??-1/0));for(let{seq:l}of n)i+=a,this.#t.set(l,{at:i,delay:Math.round(i-s)}),i>s&&setTimeout(x,i-s+1)}};var ua=1100,re=class extends Co{#t=-1;constructor(o,n,a,s){super(da(o),[],s,new Map),this.positions=o.positions,this.lesson=n,this.guidance="";do this.#o();while(!this.game.result&&(this.step<a||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:o})=>o.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(o){let n=a=>JSON.stringify([this.lesson.targetsOf(a),a.map(s=>"tickets"in s?s:s.type)]);if(n(o)!==n(this.taught))return this.staged=void 0,P(e("That is allowed in a real game. For now, do as the guide says."));this.#o(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Me(ua),this.signal.aborted)return;this.#o()}}#o(){let{taught:o,events:n,secrets:a=null,...s}=this.positions[++this.#t],i=this.#t+1,l=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let m of n)this.events.push({...m,seq:this.events.length+1,version:i,by:l});this.secrets=a,this.accept({...this.game,...s,version:i,last_event_seq:this.events.length,status:s.result?"finished":"running",legal_actions:o})}};function da({options:t}){let o=[null,"easy"].map((a,s)=>({seat:s,bot_level:a,status:"playing",last_turn_seq:0}));return{title:t.title,options:t,seats:o,you:0,last_event_seq:0,annulled_reason:null}}async function un({params:{title:t},query:o,signal:n}){if(!Object.hasOwn(kt,t))return V(404);let a=kt[t],{lesson:s}=a,[i,l,m]=await Promise.all([O(),yo(`recordings/${t}.json`),f("GET /v1/titles/{title}/maps/{map}",{title:t,map:s.map}),vo({title:t,key:s.map})]);if(!l)throw Fe();let d=i.find(y=>y.key===t),u=oo(m,d),p=new re(l,s,Number(o.get("step")),n),[h,w]=[a.play(p,u),new Tt(p,a,u)],$=o.has("step"),T=!1;function g(y){let B=($?s.targetsOf(p.taught):[]).flatMap(z=>y.targets.find(ra=>ra.id===z)??[]).find(({chosen:z})=>!z);return{...y,targets:B?[B]:[],choose:z=>{T=!z&&!!B,z&&y.choose?.(z)},beacon:B&&$o(B)}}function E(y,G){if(!p.isMyTurn)return e("Now it is the bot's turn. Watch the board.");if(T&&!y)return e("Tap inside the blue ring.");let[J,B]=s.steps[p.step];return y&&G?B??J:J}let A=()=>r`
    <h2>${e("Learn by playing")}</h2>
    <p class="guide">${s.welcome}</p>
    <div class="actions">
      ${b(at("a lesson","Start"),()=>$=!0,{kind:"primary push"})}
    </div>
  `,M=()=>r`
    <section class="ending won">
      <h2 role="status">${S("trophy")}${e("You won")}</h2>
    </section>
    <p class="guide">${s.farewell}</p>
    ${h.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${t}">${e("Rules")}</a>
      ${b(e("Play a real game"),()=>Yt(d,"easy"),{kind:"primary push",disabled:p.isBusy})}
    </div>
  `;function ue(){let{game:y,step:G}=p,J=g(h.scene(w.news)),B=!J.beacon;p.guidance=E(B,s.targetsOf(p.taught).length>0),$&&!n.aborted&&location.search!==`?step=${G}`&&history.replaceState(history.state,"",`?step=${G}`);let de=s.steps.length,z=r`<small class="progress"
      >${e("{number} of {total}",{number:Math.min(G+1,de),total:de})}</small
    >`;return r`
      <div class="table lesson ${B?"ready":""} ${y.result?"over":""}">
        ${Qt("/",e("Leave the lesson"),pt(d),"",z)}
        ${Xt(y,y.state,y.waiting_on,a)} ${w.view()} ${Vt(J)}
        <section class="dock" aria-label=${e("Your move")}>
          ${y.result?M():$?h.dock():A()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:e("Learn {title}",{title:d.name}),fullScreen:!0,view:ue}}var pa="normal",fa=20,[ha,ga,wa]=[3,2,3];async function ie(t){let o=async({key:n,bot_levels:a})=>{let s={stage:"past",title:n,limit:fa},i=k()?(await f("GET /v1/games",s)).items:[];return[n,ya(a,i)]};return Object.fromEntries(await Promise.all(t.map(o)))}function ya(t,o){let n=o.flatMap(p=>$a(t,p)??[]);if(!n.length)return{level:pa,why:""};let[{step:a}]=n,s=n.filter(p=>p.step===a).slice(0,ha),i=p=>s.filter(h=>h[p]).length,l=s[0].hasWon&&i("hasWon")>=ga,m=t[a+(l?1:i("hasLost")>=wa?-1:0)],d={bot:Pt(m??t[a]),last:Pt(t[a])};if(!m||m===t[a])return{level:t[a],why:e("Suggested: {bot}, as in your last game.",d)};let u=l?e("Suggested: {bot}, after your wins against {last}.",d):e("Suggested: {bot}, after some hard games against {last}.",d);return{level:m,why:u}}function $a(t,o){let{you:n,seats:a,result:s,annulled:i}=o;if(n===null||!s||i)return null;let l=a.filter(({seat:d})=>d!==n).map(({username:d,bot_level:u})=>d?-1:t.indexOf(u??""));if(l.includes(-1))return null;let m=Nt(o)[n];return{step:Math.max(...l),hasWon:m===1,hasLost:m>(a.length+1)/2}}async function pn({signal:t}){k()||ht();let[o,n,a]=await Promise.all([O(),k()?va(t):null,ba()]);return n?.current.length||n?.past.items.length||n?.calls.length?{title:e("My games"),view:()=>[dn(a),_a(o,n)]}:{title:at("the home page, in a short tab","Play"),view:()=>[dn(a),ka(o)]}}async function va(t){await I.whenKnown(),I.whenAnyComes(Z,t);let[o,n,a,s]=await Promise.all([L("GET /v1/games",{stage:"current"}),At("GET /v1/games",{stage:"past",limit:5}),cn(),O().then(ie)]),i=({seats:p,you:h})=>p[h??-1].deadline??"9",l=o.filter(en);l.sort((p,h)=>i(p).localeCompare(i(h)));let m=o.filter(p=>se(p).needsMe),d=o.filter(({status:p})=>p==="running"),u=[...new Set([...l,...m,...d,...o])];return{myTurn:l,current:u,past:n,calls:a,suggested:s}}async function ba(){let t=k();return!t||t.guest||t.kid?[]:(await L("GET /v1/groups",{})).filter(({role:o})=>o==="leader")}var dn=t=>t.length?r`<nav class="actions my-groups" aria-label=${e("My groups")}>
        ${t.map(({id:o,name:n})=>r`<a class="button small" href="/groups/${o}">${S("users")}<bdi>${n}</bdi></a>`)}
      </nav>`:c;function ka(t){let o=K("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>r`<a href="/sign-in">${n}</a>`});return r`
    <header class="hero">
      <h1>${e("All aboard")}</h1>
      <p>
        ${e("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${H()?r`<section class="card">${gt()}</section>`:c} ${_e(t,[])}
    ${k()||H()?c:r`<p class="centred faint">${o}</p>`}
  `}var _a=(t,{myTurn:o,current:n,past:a,calls:s,suggested:i})=>r`
  <header class="heading">
    <h1>${e("My games")}</h1>
    <a class="button ${o.length?"":"primary"}" href="/new"
      >${S("plus")}${e("New game")}</a
    >
  </header>
  ${o.length?Ta(o):c} ${mn(s)}
  ${_t(n,t,e("You have no game on. Start one below."))}
  ${k()?.guest?r`<p class="note">
          <span>${e("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${F("/sign-up")}>${e("Sign up to play anywhere")}</a>
        </p>`:c}
  ${a.items.length?r`<h2>${e("Past games")}</h2>
          ${_t(a.items,t,"")}${Et(a)}`:c}
  <h2>${e("Start a game")}</h2>
  ${_e(t,[...n,...a.items],i)}
`,Ta=t=>r`
  <a class="button primary first-turn" href="/games/${t[0].id}">
    <span class="lines">
      <b>${_("Take your turn","Take your turns",t.length)}</b>
      <span>${_("{count} game waits for you","{count} games wait for you",t.length)}</span>
    </span>
    ${S("chevron-right")}
  </a>
`;var Sa=["check_in_opened","pairings_ready","tournament_invited"],fn={advanced:e("You went through to the next stage"),announced:e("A message from the organiser"),bye_given:e("You were given a round with no opponent"),deadline_changed:e("The round's deadline was moved"),eliminated:e("You were knocked out"),ladder_closed:e("This ladder was closed"),ladder_handed_over:e("This ladder was handed to you"),missed_check_in:e("You did not check in, and lost your place"),named_co_organiser:e("You were named a co-organiser"),place_given:e("You were given a place from the waiting list"),player_substituted:e("A substitute was brought in"),promoted:e("You moved up a division"),relegated:e("You moved down a division"),season_closed:e("A season has closed"),start_time_changed:e("The start was moved"),too_few_to_start:e("There were too few players to start"),tournament_cancelled:e("This tournament was cancelled"),tournament_finished:e("This tournament has finished"),tournament_handed_over:e("This tournament was handed to you"),tournament_won:e("You won"),withdrawn_as_absent:e("You missed your game, and were withdrawn")},Te=({type:t})=>Sa.includes(t),hn=t=>[...new Set(t.flatMap(({type:o,text:n})=>n?[]:fn[o]??[]))];async function gn({type:t},o){if(!o||!$e(o))return{competition:o};let n=ye(o)?t==="pairings_ready"&&!!await nn(o):o.progress?.next_round_paired;return{competition:o,hasPairings:n}}async function wn(t){let{ladder_id:o,tournament_id:n}=t,a=n?await f("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await f("GET /v1/ladders/{ladder_id}",{ladder_id:o??""});return gn(t,a)}async function yn(t){let o=t.filter(({game_id:i})=>!i),n=await Promise.all([o.some(i=>i.ladder_id)?L("GET /v1/ladders",{mine:!0}):[],o.some(i=>i.tournament_id)?L("GET /v1/tournaments",{mine:!0}):[]]),a=({ladder_id:i,tournament_id:l})=>n.flat().find(({id:m})=>m===(i??l)),s=await Promise.all(o.map(i=>gn(i,a(i))));return i=>s[o.indexOf(i)]??{}}function le(t,o){let{competition:n}=o,a=X(t)??void 0,s=Y(t)===a?Aa(o):Oa(o),i=!n&&t.type==="ladder_closed",l=n&&$e(n)?Y(t):a;return{heading:s||xa(t,n?.you),needsMe:!!s,page:i?void 0:l}}var Oa=({hasPairings:t})=>t&&e("The next pairings are ready");function Aa({competition:t}){if(!t?.you)return"";let o=t.you.status==="invited";if(ye(t))return o&&e("You are invited to this ladder");if(o)return e("You are invited to this tournament");let{check_in_open:n,you:a}=t;return n&&Ct(a)&&!a.checked_in&&e("Check in now, or lose your place")}var Ct=t=>["active","paused","waiting"].includes(t?.status??"");function xa({type:t},o){switch(t){case"ladder_invited":return Ct(o)?e("You have joined this ladder"):e("An invitation is closed");case"tournament_invited":return Ct(o)?e("You have joined this tournament"):e("An invitation is closed");case"ladder_removed":return Ct(o)?e("You are back in this ladder"):e("You were removed from this ladder");case"tournament_removed":return Ct(o)?e("You are back in this tournament"):e("You were removed from this tournament");case"membership_paused":return o?.status==="paused"?e("You are paused in this ladder"):e("Your pause has ended");case"check_in_opened":return o&&"checked_in"in o&&o.checked_in?e("You have checked in"):e("There is no need to check in now");case"pairings_ready":return e("No pairings are waiting now");default:return fn[t]??e("There is news")}}var $n=140,bn={cancel_declined:e("An offer to cancel was declined."),challenged:e("You were challenged to this game."),forfeited:e("A player forfeited on time."),message_sent:e("A message was sent in the chat."),paired:e("The ladder started this game."),plan_stopped:e("Your plan was stopped."),resigned:e("A player resigned."),round_scored:e("A round was scored."),take_back_declined:e("A take-back was declined."),timed_out:e("Your time ran out, so a bot took your turn."),rival_timed_out:e("A player's time ran out, so a bot took their turn."),turns_taken_back:e("A turn was taken back."),vacation_spent:e("A day of vacation saved you from a time-out.")},Mt={content_removed:e("Something that you wrote has been removed"),muted:e("You have been muted"),reinstated:e("Your account is no longer suspended"),renamed:e("Your username has been changed"),report_dismissed:e("A moderator has read your report, and taken no action"),report_made:e("A report waits for a moderator"),report_upheld:e("A moderator has acted on your report"),suspended:e("Your account was suspended"),unmuted:e("You can write again"),warned:e("You have been warned")};function Se({type:t,text:o}){return!o||t in Mt?o??"":t==="announced"?e("The organiser writes: {text}",{text:o}):vt(t,o)}function kn(t,o){let n=new Set(t.map(({type:l})=>l));n.has("player_forfeited")&&n.delete("forfeited");let a=o.seats[o.you??-1],s=o.status==="running"&&a?.status==="playing",i=_("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",o.time_outs_to_forfeit-(a?.time_outs??0));return[...n].flatMap(l=>[bn[l],l==="timed_out"&&s&&i]).filter(Boolean).join(" ")}var vn={...Mt,challenged:e("You have been challenged."),deadline_near:e("Your time is running out."),group_invited:e("You are invited to a group."),invited:e("You are invited to a game."),ladder_invited:e("You are invited to a ladder."),paired:e("A ladder game has started."),take_back_asked:e("A player asks to take back their turn."),timed_out:bn.timed_out,vacation_ended:e("Your vacation has ended, and a game waits for you.")};async function _n(t){let o=t.tournament_name??t.ladder_name;if(vn[t.type]||!o)return vn[t.type];let n=t.text?Ia(Se(t)):await Ea(t);return n&&e("{name}: {news}",{name:o,news:n})}async function Ea(t){if(t.type==="round_started")return e("Your next game has started.");if(t.game_id||!(t.tournament_id||Te(t)))return"";let{heading:o,needsMe:n}=le(t,await wn(t));return n||!Te(t)?o:""}function Ia(t){let o=[...t];return o.length>$n?`${o.slice(0,$n).join("")}…`:t}var Pa=40,Na=5,Tn=100,Sn=0;async function On({signal:t,isReload:o}){if(!k())return V(401);await I.whenKnown(),I.whenAnyComes(Z,t);let[n,a]=await Promise.all([f("GET /v1/me/overview",{}),O()]),s=Number(n.last_notification_id);o||(Sn=s-n.unread_notifications);let i=String(Math.max(0,s-ut)),{items:l}=await f("GET /v1/me/notifications",{after:i,limit:ut}),m=La(l),[d,u]=await Promise.all([Ra(m),yn(m.map(({latest:h})=>h))]);!t.aborted&&l.some(({read:h})=>!h)&&I.markRead(m[0].latest.id);function p(h){let w=d.get(h.game_id??""),$=h.ladder_name??h.tournament_name;if(w){let{text:T,needsMe:g}=se(w);return{heading:T,subject:Ya(w,a,$),page:Y(h),needsMe:g}}if(h.game_id&&$)return{heading:e("You no longer have this seat"),subject:$,page:X(h)??void 0};if(h.game_id)return{heading:e("You gave up your seat"),subject:e("A private table")};if(h.type in Mt){let T=Y(h)===location.pathname?void 0:Y(h);return{heading:Mt[h.type],subject:e("Moderation"),page:T}}return h.type==="group_invited"?{heading:e("You were invited to a group"),subject:e("Groups"),page:"/groups"}:h.type==="server_restored"?{heading:e("The server was restored"),subject:e("Recent turns may be lost")}:{...le(h,u(h)),subject:$??""}}return{title:e("Inbox"),view:()=>r`
      <header class="heading">
        <h1>${e("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${e("Notifications")}</a>
      </header>
      ${U(m,h=>Ca(h,p(h.latest),d.get(h.latest.game_id??"")),e("Nothing yet. Turns, invitations and results will show here."))}
    `}}function La(t){let o=new Map;for(let n of t.toReversed()){let a=Y(n)==="/inbox"?n.type:Y(n),s=o.get(a)??{id:a,latest:n,fresh:[]};Number(n.id)>Sn&&s.fresh.unshift(n),o.set(a,s)}return[...o.values()].filter(({fresh:n},a)=>n.length||a<Pa)}async function Ra(t){let o=t.flatMap(({latest:s})=>s.game_id??[]),n=[];for(;o.length;){let s=o.splice(0,Tn).join();n.push(f("GET /v1/games",{ids:s,limit:Tn}))}let a=(await Promise.all(n)).flatMap(({items:s})=>s);return new Map(a.map(s=>[s.id,s]))}function Ya(t,o,n){let[a,s]=[ft(o,t.title),xo(t)];return n?e("{title} with {names}, in {competition}",{title:a,names:s,competition:n}):s?e("{title} with {names}",{title:a,names:s}):a}function Ca({latest:t,fresh:o},{heading:n,subject:a,page:s,needsMe:i},l){let m=o.length?o:[t],d=[...l?[kn(m,l)]:hn(m).filter(p=>p!==n),...m.map(Se).filter(Boolean).slice(-Na)],u=r`
    <span class="lines">
      <b class=${i?"call":c}>${n}</b>
      <small>${a}</small>
      ${d.filter(Boolean).map(p=>r`<small class="told said" .textContent=${p}></small>`)}
    </span>
    <span class="lines end">
      ${o.length?r`<span class="pill bright">${e("New")}</span>`:c}
      <small>${He(t.at)}</small>
    </span>
  `;return s?r`<a class="row" href=${s}>${u}</a>`:r`<div class="row">${u}</div>`}async function An({query:t}){let[o]=await Promise.all([O(),ht()]),n=await ie(o),a=new Do(o,t.get("title")),s=t.get("invite"),i=[{choice:s?"invite":"open"}],l=()=>n[a.title.key],m=()=>i.slice(0,a.title.max_players-1),d=({choice:w})=>["open","invite",...a.title.bot_levels].includes(w)?w:l().level;function u(w,$){let T=$+1,g=[R("open",j()?e("Anyone in my groups"):e("Anyone with the link")),R("invite",e("A player by name")),...a.title.bot_levels.map(M=>R(M,Pt(M)))],E=M=>{w.choice=M,x()},A=()=>i=m().filter(M=>M!==w);return r`
      <div class="seat-fields">
        ${yt(T)}
        <div class="stack">
          ${W(a.title.key,dt(e("Player {number}",{number:T+1}),`seats.${T}.kind`,g,{value:d(w),onChange:E}))}
          ${w.choice==="invite"?Ft(e("Their username"),`seats.${T}.username`,{value:$?null:s}):c}
        </div>
        ${m().length>=a.title.min_players?st("x",e("Remove player {number}",{number:T+1}),A):c}
      </div>
    `}async function p(w){let $=m().map(d).map((E,A)=>E==="invite"?{kind:E,username:w.text(`seats.${A+1}.username`)}:E==="open"?{kind:E}:{kind:"bot",level:E}),T={title:a.title.key,seats:[{kind:"me"},...$],options:jo(a.title,w),clock:Ho(w),visibility:w.isOn("public")?"public":"private",chat:w.isOn("chat")};await rt();let g=await f("POST /v1/games",{},T);await N(`/games/${g.id}`)}let h=()=>r`
    ${a.titleField()}
    <fieldset>
      <legend>${e("Your rivals")}</legend>
      ${Ge(m(),w=>w,u)}
      ${l().why?r`<small>${l().why}</small>`:c}
      ${m().length<a.title.max_players-1?b(e("Add a player"),()=>i=[...m(),{choice:l().level}],{kind:"quiet",icon:"plus"}):c}
    </fieldset>
    ${a.optionFields("presets")} ${qo()} ${Ma(t.has("public"))}
    ${et(e("Allow chat"),"chat",{on:!0})}
  `;return{title:e("New game"),view:()=>r`
      <div class="narrow stack">
        <h1>${e("New game")}</h1>
        ${H()?r`<div class="card">${gt()}</div>`:C(h(),e("Create game"),p,{kind:"card long"})}
      </div>
    `}}function Ma(t){if(j()){let n=e("They will find it under Tables. Nobody else can see your games.");return et(e("Show it to my groups"),"public",{on:!0,hint:n})}let o=e("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return et(e("Public"),"public",{on:t,hint:o})}async function xn({params:t}){let[o,n,a]=await Promise.all([f("GET /v1/players/{username}",{username:t.username}),O(),k()?L("GET /v1/me/blocks",{}):[]]),{username:s,account_id:i,away_until:l}=o,m={date:D(o.created_at)},u=a.some(g=>g.account_id===i)?q(e("Unblock"),()=>f("DELETE /v1/me/blocks/{username}",{username:s})):q(e("Block"),()=>f("PUT /v1/me/blocks/{username}",{username:s})),p=r`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:s})}"
      >${e("Invite")}</a
    >
    ${k()?u:c} ${Zt(o)}
  </div>`,h=({title:g,games:E,wins:A})=>r`
    <div class="row">
      ${wt(g,"thumbnail")}
      ${nt(ft(n,g),_("Won {wins} of {count} game","Won {wins} of {count} games",E,{wins:A}))}
    </div>
  `,w=g=>r`
    <a class="row" href=${je(g.ladder_id,s)}>
      ${nt(g.ladder_name,_("{count} game","{count} games",g.games))}<b
        >${on(g)}</b
      >
    </a>
  `,$=g=>{let E=[g.season&&e("Season {number}",{number:g.season}),ft(n,g.title),_("{count} player","{count} players",g.players),D(g.at)];return r`
      <a
        class="row"
        href="/tournaments/${g.tournament_id}${g.season?`?stage=${g.season}`:""}"
      >
        ${S("trophy")}
        ${nt(r`<bdi>${g.tournament_name}</bdi>`,E.filter(Boolean).join(" · "))}
      </a>
    `},T=g=>r`
    <a class="row" href="/games/${g.game_id}">
      ${nt(ft(n,g.title),D(g.created_at))}
      <span>${e("{place} of {players}",{place:jt(g.rank),players:g.seats})}</span>
    </a>
  `;return{title:s,view:()=>r`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${s}</bdi></h1>
          <p class="faint">
            ${o.bot_account?e("A program, playing since {date}.",m):e("Playing since {date}.",m)}
            ${l?e("On vacation until {date}.",{date:D(l)}):""}
          </p>
        </div>
        ${i===k()?.id?c:p}
      </header>
      ${U(o.records,h,e("No finished games yet."))}
      ${o.tournament_wins.length?r`<h2>${e("Tournaments won")}</h2>
              ${U(o.tournament_wins,$,"")}`:c}
      ${o.ratings.length?r`<h2>${e("Ladders")}</h2>
              ${U(o.ratings,w,"")}`:c}
      ${o.recent_games.length?r`<h2>${e("Recent games")}</h2>
              ${U(o.recent_games,T,"")}`:c}
    `}}var En=t=>r`<b>${t}</b>`;async function In({params:t}){let o=(await O()).find(({key:n})=>n===t.title);return!o||!(o.key in kt)?V(404):{title:e("How to play {title}",{title:o.name}),view:()=>r`
      <article class="card prose narrow">
        ${wt(o.key,"banner")}
        <h1>${o.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${o.key}">${e("Learn to play")}</a>
          ${b(e("Play a bot"),()=>Yt(o))}
        </div>
        ${kt[o.key].rules()}
        <h2>${e("Taking a turn")}</h2>
        <p>
          ${e("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${K("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:En})}
        </p>
        <p>
          ${K("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:En})}
        </p>
        <p>
          ${e("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Ga=[R("anyone",e("Anyone")),R("groups",e("Only people in my groups")),R("nobody",e("Nobody"))];async function Pn(){let t=await f("GET /v1/me/privacy",{}),o=Q(async a=>{let s=a.text("invitations"),i=a.isOn("chat"),l={...s!==t.invitations&&{invitations:s},...i!==t.chat&&{chat:i}};await f("PATCH /v1/me/privacy",{},l),P(e("Saved."))}),n=[dt(e("Who may invite me"),"invitations",Ga.slice(j()?1:0),{value:t.invitations,hint:e("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),et(e("Chat at tables"),"chat",{on:t.chat,hint:e("With this off, you send no messages and see none.")})];return()=>r`
    <section class="card">
      <h2>${e("Invitations and chat")}</h2>
      ${C(n,e("Save"),o)}
    </section>
  `}var Nn=({guardian_group_name:t})=>r`
  <section class="card" aria-label=${e("Kid mode")}>
    <h2>${e("Kid mode is on")}</h2>
    <p>
      ${e("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${t?e("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:t}):e("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var Ba=[R("auto",e("As the device has it")),R("light",e("Light")),R("dark",e("Dark"))];async function Ln(){let[t,o,{mail:n},{items:a},s]=await Promise.all([mt(),L("GET /v1/me/blocks",{}),Ht(),f("GET /v1/me/revocations",{}),Ut()]),i=t.kid?await f("GET /v1/me/privacy",{}):null,l=({username:m,created_at:d})=>r`
    <div class="row">
      ${nt(m,e("Since {date}",{date:D(d)}))}
      ${q(e("Unblock"),()=>f("DELETE /v1/me/blocks/{username}",{username:m}),{kind:"small",label:e("Unblock {name}",{name:m})})}
    </div>
  `;return()=>r`
    <section class="card">
      <h2><bdi>${t.username}</bdi></h2>
      ${t.guest?r`<p>${e("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:c}
      <div class="actions">
        ${t.guest?r`<a class="button primary" href=${F("/sign-up")}>${e("Sign up")}</a>
                <a class="button" href="/sign-in">${e("Sign in")}</a>`:b(e("Sign out"),()=>Ve().then(()=>N("/")))}
        <a class="button quiet" href=${Dt(t.username)}>${e("My profile")}</a>
      </div>
      ${go()}
      ${dt(e("Colours"),"theme",Ba,{value:bo(),onChange:ko})}
    </section>
    ${i?Nn(i):c} ${t.guest||t.kid?c:Xo(s)}
    ${t.guest||t.kid?c:Wa(t,n)}
    ${t.guest?c:Da(t,a[0])}
    <section class="card">
      <h2>${e("Blocked players")}</h2>
      ${U(o,l,e("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${qa(t,!i?.guardian_group_name)}
  `}function Wa({email:t,email_verified:o,pending_email:n},a){let s=n??(o?null:t)??"",i=Q(async p=>{await f("PUT /v1/me/email",{},{email:p.text("email")||null,password:p.exact("password")}),p.clear(),P(e("Saved."))}),l=async()=>{await f("POST /v1/me/email/resend",{}),P(a==="sent"?e("A new link is on its way."):e("The host has a new link for you."))},[m,d]=a==="sent"?[e("Open the link that was sent to {address}.",{address:s}),e("Send it again")]:[e("Ask the host for the link that confirms {address}.",{address:s}),e("Make a new link")],u=[Ft(e("Email address"),"email",{type:"email",value:n??t,optional:!0,autocomplete:"email"}),It("current",e("Your password"))];return r`
    <section class="card">
      <h2>${e("Email")}</h2>
      ${a==="sent"?c:r`<p class="faint">${e("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${s&&a!=="none"?r`<p class="note">
              <span>${m}</span>
              ${b(d,l,{kind:"small"})}
            </p>`:c}
      ${C(u,e("Save address"),i,{button:""})}
    </section>
  `}function Da({username:t},o){let n=Q(async s=>{await f("PUT /v1/me/password",{},{password:s.exact("password"),new_password:s.exact("new_password")}),s.clear(),P(e("Your password is changed, and your other devices are signed out."))}),a=[r`<input hidden autocomplete="username" value=${t} />`,It("current",e("Current password")),It("new",e("New password"),"new_password")];return r`<section class="card">
    <h2>${e("Password")}</h2>
    <p class="faint">
      ${e("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${C(a,e("Change password"),n,{button:""})}
    ${o?ja(o):c}
  </section>`}function ja({at:t,devices:o,personal_tokens:n,apps:a=[],webhooks:s,email_addresses:i,second_factor:l}){let m={[e("Devices signed out")]:o,[e("Personal tokens revoked")]:n,[e("Apps disconnected")]:a,[e("Webhooks removed")]:s,[e("Email addresses dropped")]:i,[e("Switched off")]:l?[e("Second factor")]:[]},d=Object.entries(m).filter(([,p])=>p.length),u=([p,h])=>r`<div class="row">${nt(p,ct(h))}</div>`;return r`<h3>${e("Last changed on {date}",{date:D(t)})}</h3>
    ${U(d,u,e("There was nothing to revoke."))}`}function qa({guest:t},o){let n={title:e("Delete your account?"),text:e("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:e("Delete for good"),fields:t?void 0:It("current")},a=async s=>{await Qe(s.exact("password")||null),await N("/")};return r`
    <section class="card">
      <h2>${e("Your data")}</h2>
      <div class="actions">
        ${b(e("Download it all"),()=>uo(Ke("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${o?b(e("Delete account"),()=>bt(n,a)):c}
      </div>
    </section>
  `}async function Yn(t){let[{mail:o,types:n},a,s]=await Promise.all([Ht(),sn(null),mt()]);tt(t);let i=a.find(({id:$})=>$===ao()),l=a.find(({kind:$})=>$==="email"),m=o!=="sent",d={enable:so,on:e("Turn on push"),off:e("Turn off push")},u={enable:()=>l?Ae(l,{active:!0}):f("POST /v1/me/channels",{},{kind:"email"}),on:e("Turn on email"),off:e("Turn off email"),isOnlyKept:m},p=$=>r`<a href="/settings/account">${$}</a>`,h=()=>r`
    <section class="card" aria-label=${e("By email")}>
      <h2>${e("By email")}</h2>
      ${m?r`<p class="note">${e("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:c}
      ${s.email_verified?Rn(l,n,u):r`<p class="faint">
              ${K("First add and confirm an address, under <link>Account</link>.",{link:p})}
            </p>`}
    </section>
  `,w=()=>r`
    <section class="card" aria-label=${e("To a webhook")}>
      <h2>${e("To a webhook")}</h2>
      <p class="faint">${e("For Discord, Slack or a program of your own.")}</p>
      ${ln(a)}
    </section>
  `;return()=>r`
    <section class="card" aria-label=${e("On this device")}>
      <h2>${e("On this device")}</h2>
      ${no()?Rn(i,n,d):r`<p class="faint">
              ${e("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${o==="none"||s.kid&&!s.email_verified?c:h()}
    ${s.kid?c:w()}
  `}var Ae=({id:t},o)=>f("PATCH /v1/me/channels/{channel_id}",{channel_id:t},o),Oe=({types:t},o)=>t?.includes(o)??!0;function Rn(t,o,{enable:n,on:a,off:s,isOnlyKept:i}){if(!t?.active)return r`
      ${i?c:r`<p class="faint">${e("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${t?.last_error?r`<p>${be(t)}</p>`:c}
      <div class="actions">${q(a,n,{kind:"primary"})}</div>
    `;let l=Q(async d=>{await Ha(t,o,d.all("types")),P(e("Saved."))}),m=Object.entries(o).map(([d,u])=>et(u,"types",{value:d,on:Oe(t,d)}));return r`
    <p>${e("It is on.")} ${be(t,i)}</p>
    <div class="actions">
      ${q(s,()=>Ae(t,{active:!1}))} ${rn(t)}
    </div>
    <details>
      <summary>${e("Choose what to hear of")}</summary>
      ${C(m,e("Save"),l,{kind:"tight"})}
    </details>
  `}async function Ha(t,o,n){let a=(await L("GET /v1/me/channels",{})).find(({id:l})=>l===t.id)??t,s=Object.keys(o),i=s.filter(l=>n.includes(l)===Oe(t,l)?Oe(a,l):n.includes(l));await Ae(t,{types:i.length<s.length?i:null})}var Cn=pe;async function Mn(t){let o=await f("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:a,max_seconds:s,refill_seconds_per_day:i}=o;tt(t);let l={left:he(a),most:he(s)},m=n?e("Away until {when}",{when:Ue(n)}):e("Going away?");return()=>r`
    <section class="card">
      <h2>${m}</h2>
      <p>
        ${e("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?e("After this one you have {left} left, of at most {most}.",l):e("You have {left} left, of at most {most}.",l)}
        ${_("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(fe/i))}
        <progress value=${a/s}></progress>
      </label>
      ${Ua(o)}
    </section>
  `}function Ua({away_until:t,bank_seconds:o}){if(t){let s=()=>f("DELETE /v1/me/vacation",{});return r`<div class="actions">
      ${q(e("I am back"),s,{kind:"primary"})}
    </div>`}if(o<Cn)return r`<p class="note">
      ${e("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=Q(s=>f("PUT /v1/me/vacation",{},{seconds:s.seconds("seconds"),only_if_present:!0})),a=ho(e("Time away"),"seconds",{units:[fe,pe],min:Cn,max:o,optional:!0,hint:e("Leave it empty to use all that you have. Coming back early returns the rest.")});return C(a,e("Start vacation"),n)}var za=[["account",e("Account"),Ln],["notifications",e("Notifications"),Yn],["privacy",e("Privacy"),Pn],["safety",e("Safety"),async()=>(await ke()).safetySection()],["vacation",e("Vacation"),Mn],["apps",e("Apps"),async()=>(await ke()).appsSection()],["tokens",e("Tokens"),Uo]],Gn=()=>za.filter(([t])=>t!=="tokens"||!j());async function xe({params:{section:t="account"},signal:o}){let[,n,a]=Gn().find(([l])=>l===t)??[];if(!n||!a)return V(404);if(!k())return V(401);let s=await a(o),i=Gn().map(([l,m])=>r`<a href="/settings/${l}" aria-current=${l===t?"page":c}
        >${m}</a
      >`);return{title:n,view:()=>r`
      <div class="narrow stack">
        <h1>${e("Settings")}</h1>
        <nav class="tabs" aria-label=${e("Settings")}>
          ${i}<a href="/groups">${e("Groups")}</a>
        </nav>
        ${s()}
      </div>
    `}}async function Bn({signal:t}){let[o,n,a]=await Promise.all([O(),At("GET /v1/games",{status:"open",limit:50}),At("GET /v1/games",{visibility:"public",status:"running",limit:10})]);tt(t);let s=j()?e("Nobody in your groups is waiting. Open a table, and they can join it."):e("Nobody is waiting. Open a table, and others can join it."),i=()=>r`
    <h2>${e("Games to watch")}</h2>
    ${_t(a.items,o,e("No public game is being played now."))} ${Et(a)}
  `;return{title:e("Tables"),view:()=>r`
      <header class="heading">
        <h1>${e("Tables")}</h1>
        <a class="button primary" href="/new?public">${S("plus")}${e("Open a table")}</a>
      </header>
      ${_t(n.items.filter(Fa),o,s)} ${Et(n)}
      ${j()?c:i()}
    `}}var Fa=t=>Rt(t)>0&&(t.visibility==="public"||t.you===null&&!ot(t));var Ka=100,Wn=({story:t,lines:o})=>r`
  <div class="feed" role="group" aria-label=${e("The latest moves")} tabindex="0">
    <ol class="log">
      ${t.slice(-Ka).map(n=>{let{seat:a,text:s,isUndone:i}=n;return r`<li
          class="${a===null?"milestone":""} ${o.includes(n)?"new":""}"
        >
          ${a===null?c:yt(a)}
          ${i?r`<s>${s}</s> <small>${e("taken back")}</small>`:r`<span>${s}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Gt=(t,o,n)=>r`<a class="button" href=${t}>${S(o)}${n}</a>`;function Dn(t,o,n){let{game:a}=t;return r`
    <div class="menu">
      <div class="actions">
        ${Gt(`/rules/${o.key}`,"book-open",e("Rules"))}
        ${Gt(`/learn/${o.key}`,"lightbulb",e("Learn to play"))}
        ${Gt(`/games/${a.id}/replay`,"history",e("Replay"))}
        ${a.ladder_id?Gt(`/ladders/${a.ladder_id}`,"trophy",e("Ladder")):c}
        ${a.tournament_id?Gt(`/tournaments/${a.tournament_id}`,"trophy",e("Tournament")):c}
        ${a.visibility==="public"?Zo(`/games/${a.id}`,o.name):c}
        ${t.isPlaying?[Yo(t,n),Ja(t,n)]:c}
      </div>
      <ul class="plain">
        ${a.seats.map(s=>{let i=$t(a,s.seat),l=s.time_outs?_("{count} time-out","{count} time-outs",s.time_outs):"";return r`<li>
            ${s.username?r`<a href=${Dt(s.username)}>${i}</a>`:i}
            <small>${Jt(s)??l}</small>
            ${s.bot_level?c:Zt(s,a.id)}
          </li>`})}
      </ul>
      ${Ee(a,o)}
    </div>
  `}var Ee=(t,o)=>Wo([[e("Clock"),ze(t.clock)],[e("If it runs out"),Qa(t.time_outs_to_forfeit)],[e("Take-backs"),t.allows_take_backs?e("Allowed, unless something hidden has been seen since"):e("Not allowed")],[e("Who can watch"),Va(t)],...Oo(o,t.options),...t.seeded?[[e("Deal"),e("May be known: chosen, or restored from a backup")]]:[]]);function Va({sealed:t,visibility:o,creator_id:n}){return t?e("Only the players, until the round ends"):o==="public"?e("Anyone"):n?e("Only the players"):e("Only members and organisers")}var Qa=t=>_("You forfeit","A bot plays that turn. After {count} times you forfeit",t);function Ja(t,o){let n={title:e("Resign this game?"),text:t.game.seats.length>2?e("You will rank below everyone who stays. If others play on, a bot takes your seat."):e("The game ends, and you lose it."),yes:e("Resign")},a=async()=>{t.accept(await f("POST /v1/games/{game_id}/resign",t.where)),o()};return b(e("Resign"),()=>bt(n,a),{icon:"flag"})}var Ie=({tournament_id:t,cancel_reason:o})=>!!t||o==="reseated";async function jn(t){let o={},n=Wt(async()=>{let{game:s}=t;s.status==="running"||!Ie(s)||!t.mySeat||(I.whenAnyComes(a,t.signal),o=await(s.tournament_id?Xa(s.tournament_id,s):Za(s)),x())}),a=()=>{Bt(n,t.signal).catch(()=>{})};return t.listeners.push(({type:s})=>{(s==="game_finished"||s==="game_cancelled")&&t.refresh().then(a)}),await n(),{view(){let{game:s}=t,{note:i,gameId:l}=o,m=s.cancel_reason==="reseated",d=r`<a class="button primary" href="/games/${l}"
        >${m?e("The new game"):e("Next game")}</a
      >`,u=r`<a class="button ${l?"":"primary"}" href=${X(s)}
        >${s.tournament_id?e("Tournament"):e("Ladder")}</a
      >`;return r`
        ${i?r`<p class="note" role="status">${i}</p>`:c}
        ${W(l,r`<div class="actions">${l?d:c}${u}</div>`)}
      `}}}async function Xa(t,o){let{your_game_id:n,you:a,status:s}=await f("GET /v1/tournaments/{tournament_id}",{tournament_id:t});return n&&n!==o.id?{gameId:n}:s==="finished"?{note:e("The tournament has finished.")}:s!=="running"?{}:a?.status==="active"?{note:e("Any next game will show here.")}:{note:e("You are no longer in the tournament.")}}async function Za(t){let o={ladder_id:t.ladder_id??"",mine:!0,status:"running"},n=({account_id:i})=>t.seats.some(l=>l.account_id===i),{items:a}=await f("GET /v1/games",o);return{gameId:a.find(i=>i.created_at>t.created_at&&i.seats.every(n))?.id}}var[ts,es]=["(min-width: 900px) and (min-height: 600px)","Escape"],Pe=()=>matchMedia(ts).matches,ce=class{#t=null;constructor(o,n){this.usual=o,n.addEventListener("abort",()=>ge(this.close))}open(o){this.#t=o,Pe()||po(this.close),x()}isOpen(o){return this.#t===o}close=()=>{this.#t=null,ge(this.close),x()};tab(o){let n=this.#e===o,a=n?0:o.unread?.()??0,s=a?_("{panel}, {count} unread","{panel}, {count} unread",a,{panel:o.name}):o.name,i=()=>this.isOpen(o)?this.close():this.open(o);return r`<span class="tab">
      ${st(o.icon,s,i,{pressed:n})}
      ${a?r`<span class="count" aria-hidden="true">${a}</span>`:c}
    </span>`}view(){let o=this.#e;if(!o)return c;let n=a=>a.key===es&&this.close();return r`
      <section class="panel" aria-label=${o.name} @keydown=${n}>
        <header>
          <h2>${o.name}</h2>
          ${st("x",e("Close"),this.close)}
        </header>
        ${o.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Pe()}get#e(){return this.#t??(Pe()?this.usual():null)}};async function qn(t){let o=null,n=t.game.rematch_id,a=Wt(async()=>{!n||!t.mySeat||(I.whenAnyComes(s,t.signal),o=await f("GET /v1/games/{game_id}",{game_id:n}),x())}),s=()=>{Bt(a,t.signal).catch(()=>{})};t.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,s())}),await a();let i=u=>()=>u().finally(a),l=u=>N(`/games/${u.id}`),m=b(e("Rematch"),i(()=>f("POST /v1/games/{game_id}/rematch",t.where).then(l)),{kind:"primary"});function d(u){let p=r`<a class="button primary" href="/games/${u.id}"
      >${e("Go to the rematch")}</a
    >`,h=i(()=>ae(u));if(u.status==="cancelled")return[e("The rematch is off. {reason}.",{reason:te(u)}),m];if(u.status==="finished")return[e("The rematch has been played."),p];if(u.status==="running")return[e("The rematch has started."),p];if(!ot(u))return[e("The rematch waits for {names}.",{names:ct(ee(u))}),p,b(Lt(u)?e("Call it off"):e("Decline"),h)];let w=u.seats.find(T=>T.account_id===u.creator_id)?.username??"",$=i(()=>ne(u).then(l));return[`${e("{name} offers a rematch.",{name:w})} ${oe(u)}`,b(e("Accept"),$,{kind:"primary"}),b(e("Decline"),h)]}return{view(){if(!t.mySeat||t.game.status==="running"||n&&!o)return c;if(!t.game.allows_rematch)return c;let[u,...p]=o?d(o):["",m];return r`
        ${u?r`<p class="note" role="status">${u}</p>`:c}
        ${W(u,r`<div class="actions">${p}</div>`)}
      `}}}function Hn(t,o){let n=t.annulled?null:t.result,a=t.you!==null&&n&&Nt(t)[t.you]===1,s=t.result?e("The game counts for nothing."):e("The game has no result.");return r`
    <section class="ending ${a?"won":""}" aria-label=${e("Result")}>
      <h2 role="status">${a?S("trophy"):c}${Eo(t)}</h2>
      ${t.sealed?r`<p class="faint">${e("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:c}
      ${n?os(t,n,o):r`<p>${s} ${Po(t)}</p>`}
    </section>
  `}function os(t,{reason:o},n){let{correction:a}=t,s=Nt(t),i=n.resultColumns(t,t.state),l=t.seats.toSorted((m,d)=>s[m.seat]-s[d.seat]);return r`
    <p class="faint">${Io(t,o)} ${n.resultNote?.(t,t.state)}</p>
    ${a?r`<p>${vt("result_corrected",a.reason)}</p>`:c}
    <table>
      <thead>
        <tr>
          <th>${e("Place")}</th>
          <th>${e("Player")}</th>
          ${i.map(({heading:m})=>r`<th class="number">${m}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${l.map(m=>r`<tr>
              <td>${jt(s[m.seat])}</td>
              <th scope="row">${$t(t,m.seat)} <small>${Jt(m)}</small></th>
              ${i.map(({cells:d})=>r`<td class="number">${d[m.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function Ne(t){if(k()?.guest??!0)return;let{last_notification_id:o}=await f("GET /v1/me/overview",{}),n=String(Math.max(0,Number(o)-ut)),{items:a}=await f("GET /v1/me/notifications",{after:n,limit:ut});return a.findLast(({type:s,game_id:i})=>s==="player_substituted"&&i===t)}var Un=({text:t})=>e("The organiser has given your seat to a substitute. Reason: {reason}",{reason:t??""}),zn=(t,o="")=>r`<a class="button ${o}" href=${X(t)}
    >${t.tournament_id?e("Tournament"):e("Ladder")}</a
  >`,Fn=t=>r`
  <div class="note compact">
    <span role="alert">${Un(t)}</span>${zn(t,"small")}
  </div>
`,Kn=t=>zt(e("You no longer have this seat"),`${e("Only its players can open this game until the round ends.")} ${Un(t)}`,zn(t,"primary"));async function Vn({params:{code:t},signal:o}){let[n,a]=await Promise.all([f("GET /v1/join/{code}",{code:t}).catch(ns),O(),ht()]);if(!n)return zt(e("This link is no longer open"),e("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),k()?c:r`<a class="button" href=${F("/sign-in")}
            >${e("Sign in, if it is for your group")}</a
          >`);let s=a.find(({key:m})=>m===n.title),i=()=>N(`/games/${n.id}`,{replace:!0});(n.you!==null||ot(n))&&!o.aborted&&i(),n.status==="open"&&tt(o);let l=async()=>{await rt(),await f("POST /v1/join/{code}",{code:t}).catch(as),await i()};return{title:e("An invitation"),view:()=>Jn(n,s,l)}}function ns(t){if(t instanceof qt&&t.status===404)return null;throw t}async function as(t){throw await Z(),t}function Qn({game:t,mySeat:o},n,a){if(t.status!=="open"||!o)return Jn(t,n,async()=>{await rt(),await ne(t),await N(location.pathname)});let s={date:D(t.expires_at??""),names:ct(ee(t))},i=Rt(t)||ot(t)?e("The game starts when every seat is taken. The table is open until {date}.",s):e("Waiting for {names} to accept. The table is open until {date}.",s),l=r`<section class="card talk">
    <h2>${e("Chat")}</h2>
    ${a.view()}
  </section>`;return it(t,n,i,ss(t),l)}function Jn(t,o,n){let a=r`<a class="button" href="/new?title=${o.key}">${e("Start another")}</a>`;if(tn(t)){let l=e("This table closed before its game began. {reason}.",{reason:te(t)});return it(t,o,l,St(a))}if(t.status!=="open"){let l=t.status==="running"?e("Every seat was taken, and the game has started."):e("This table's game is over."),m=r`<a class="button primary" href="/games/${t.id}">${e("See the game")}</a>`;return it(t,o,l,St(m,a))}let s=r`<p class="faint">${oe(t)}</p>`;if(ot(t)){let l=b(e("Decline"),()=>Xn(t)),m=St(b(e("Accept"),n,{kind:"primary"}),l);return it(t,o,e("A seat is kept for you."),[s,m])}if(!Rt(t))return it(t,o,e("Every seat is taken, or kept for someone."),St(a));if(H())return it(t,o,e("This table has room for you."),gt());let i=K("You will play as a guest. Or <link>sign in</link> first.",{link:l=>r`<a href=${F("/sign-in")}>${l}</a>`});return it(t,o,e("This table has room for you."),[s,St(b(e("Take a seat"),n,{kind:"primary"})),k()?c:r`<p class="faint">${i}</p>`])}var Xn=t=>ae(t).then(()=>N("/"));function ss(t){let o=t.join_url&&`${location.origin}/join/${t.join_url.split("/").at(-1)}`,n=Lt(t)?{title:e("Call off this table?"),text:e("It closes for everyone, and its link and invitations stop working."),yes:e("Call off")}:{title:e("Leave this table?"),text:o?e("Someone else can then take your seat."):e("If everyone here was invited by name, the table closes for all of them."),yes:e("Leave")},a=()=>navigator.share({url:o??""}).catch(()=>{}),s=Lt(t)?e("Call off the table"):e("Leave");return r`
    ${o?r`<h2>${e("Invite with this link")}</h2>
            ${mo(e("Invitation link"),o)}`:c}
    ${St(o&&"share"in navigator?b(e("Share"),a,{kind:"primary"}):c,b(s,()=>bt(n,()=>Xn(t))))}
  `}var St=(...t)=>r`<div class="actions">${t}</div>`;function rs(t,{status:o}){return o==="declined"?e("Declined"):t.status!=="open"||o==="open"?"":o==="invited"?e("Invited"):e("Ready")}var it=(t,o,n,a,s)=>r`
  <div class="narrow stack">
    <header>
      <h1>${o.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${e("Seats")}>
        ${t.seats.map(i=>r`<li>${$t(t,i.seat)}<small>${rs(t,i)}</small></li>`)}
      </ul>
      ${a}
    </section>
    ${s}
    <section class="card">
      <h2>${e("At this table")}</h2>
      ${Ee(t,o)}
      <a href="/rules/${o.key}">${e("Read the rules")}</a>
      <a href="/learn/${o.key}">${e("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Zn=(t,o)=>[is(t),ls(t),cs(t),ms(t,o)],ta=({events:t})=>t.filter(o=>o.type==="organiser_ruled");function is(t){if(!t.game.clocks_paused||t.game.status!=="running")return c;let o=ta(t).findLast(({data:n})=>n.ruling==="clocks_paused")?.data.reason;return r`<div class="note compact">
    <span role="status"
      >${e("The clocks are paused, but you can play on.")}
      ${o?e("Reason: {reason}",{reason:o}):""}</span
    >
  </div>`}function ls(t){let{game:o,mySeat:n,drafts:a}=t,s=ta(t).at(-1);if(!s||!n)return c;let{ruling:i,reason:l}=s.data,m=i==="clocks_paused"||i==="result_corrected",d=o.status==="running"?n.last_turn_seq:0;return m||s.seq<=Math.max(d,a.get("ruling-seen")??0)?c:Le(vt(i,l),()=>a.set("ruling-seen",s.seq),"")}var Le=(t,o,n="warning")=>r`
  <div class="note compact ${n}">
    <span role="alert">${t}</span>${st("x",e("Dismiss"),o)}
  </div>
`;function cs({game:t}){let o=to(t.id);return o?Le(o,()=>eo(t.id)):c}function ms({game:t,isPlaying:o,drafts:n},{lines:a}){let s=a.filter(({seq:d,events:u})=>u[0].type==="timed_out"&&d>(n.get("time-out-seen")??0)),i=(s.find(d=>d.seat===t.you)??s.at(-1))?.seat??-1;if(!o||t.seats[i]?.status!=="playing")return c;let l=t.time_outs_to_forfeit-t.seats[i].time_outs,m=i===t.you?_("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",l):_("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",l,{name:Ao(t,i)});return Le(m,()=>n.set("time-out-seen",s[s.length-1].seq))}async function ea(t){try{return await us(t)}catch(o){let a=o instanceof qt&&o.status===404&&await Ne(t.params.id);if(!a)throw o;return Kn(a)}}async function us({params:t,signal:o}){let[n]=await Promise.all([f("GET /v1/games/{game_id}",{game_id:t.id}),O()]),[{title:a,client:s,map:i},l]=await Promise.all([Go(n),Mo.open(n,o)]),m=!l.mySeat&&l.events.some(({type:y})=>y==="seat_moved"),[d,u,p]=await Promise.all([qn(l),jn(l),m&&Ne(n.id)]),h=s.play(l,i),[w,$]=[new an(l),new Tt(l,s,i)],T={name:e("Chat"),icon:"message-circle",view:()=>w.view(),unread:()=>w.unread},g={name:e("Moves"),icon:"history",view:()=>Wn($)},E={name:e("Game menu"),icon:"ellipsis-vertical",view:()=>Dn(l,a,A.close)},A=new ce(()=>l.hasCompany&&l.game.chat!=="off"?T:g,o);l.listeners.push(({type:y})=>{["game_finished","game_cancelled"].includes(y)&&(A.isOpen(E)&&A.close(),A.hidesTheBoard&&P(e("The game is over.")))});let M=()=>r`
    ${Hn(l.game,s)} ${h.dock()}
    <div class="actions closing">
      ${Ie(l.game)?u.view():d.view()}
      <a class="button" href="/games/${l.game.id}/replay"
        >${l.game.result&&!l.game.sealed?e("Review"):e("Replay")}</a
      >
    </div>
  `;function ue(){let{game:y}=l,G=[l.hasCompany?A.tab(T):c,A.tab(g),A.tab(E)];return r`
      <div class="table ${y.status==="running"?"":"over"}">
        ${Qt(...ds(y),pt(a),So(a,y),[ps(y),G])}
        <div class="banners">
          ${p?Fn(p):c} ${Ro(l)}
          ${Zn(l,$)}
        </div>
        ${A.view()} ${Xt(y,y.state,y.waiting_on,s)}
        ${$.view(()=>A.open(g))} ${We(()=>Vt(h.scene($.news)))}
        <section class="dock" aria-label=${e("Your move")}>
          ${y.status==="running"?h.dock():M()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:a.name,get fullScreen(){return l.game.state!==null},async tellsOf({type:y,game_id:G,tournament_id:J}){return y==="round_started"?l.game.status!=="running"&&l.mySeat!==null&&J===l.game.tournament_id:y!=="invited"?!1:(await l.refresh(),G===l.game.rematch_id)},view:()=>l.game.state?ue():Qn(l,a,w)}}var ds=({tournament_id:t})=>t?[`/tournaments/${t}`,e("Back to the tournament")]:["/",e("My games")];function ps(t){let o=Lo(t);if(!o.length)return c;let n=_("{count} other game waits for you","{count} other games wait for you",o.length);return r`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${o[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${S("layers")}
    </a>
    <span class="count" aria-hidden="true">${o.length}</span>
  </span>`}var oa={"/":pn,"/new":An,"/tables":Bn,"/join/:code":Vn,"/games/:id":ea,"/games/:id/replay":Bo,"/games/:id/mistakes/:version":v("openMistake"),"/puzzles/:title":v("openPuzzle"),"/puzzles/:title/:id":v("openPuzzle"),"/records":v("openRecords"),"/records/replay":v("openRecordedGame"),"/ladders":v("openLadders"),"/ladders/new":v("openNewLadder"),"/ladders/:id":v("openLadder"),"/ladders/:id/organise":v("openOrganising"),"/ladders/:id/members/:username":v("openMember"),"/tournaments":v("openTournaments"),"/tournaments/new":v("openNewTournament"),"/tournaments/:id":v("openTournament"),"/tournaments/:id/settings":v("openTournamentSettings"),"/tournaments/:id/organise":v("openTournamentOrganising"),"/invitation/:code":v("openInvitationLink"),"/groups":v("openGroups"),"/groups/:id":v("openGroup"),"/imports/:id":v("openImport"),"/players/:username":xn,"/inbox":On,"/settings":xe,"/settings/:section":xe,"/admin":v("openAdmin"),"/admin/:section":v("openAdmin"),"/admin/:section/:item":v("openAdmin"),"/rules/:title":In,"/learn/:title":un,"/oauth/authorize":v("openAuthorization"),"/device":v("openDeviceApproval"),"/sign-in":Vo,"/sign-up":Qo,"/about":v("openAbout"),"/about/:document":v("openAbout"),"/setup":v("openSetup"),"/setup/:step":v("openSetup"),"/forgot-password":Jo};var fs=wo("icons/icon.svg"),me={"/ladders":e("Ladders"),"/tournaments":e("Tournaments")},Re=!1;lt(()=>Re=!1);function na(){let{page:t,key:o,isLoading:n}=xt(),a=I.gamesAwaitingMe().length,s=ve(),i=t?e("{page} · {site}",{page:t.title,site:s}):s;return document.title=a?`(${a}) ${i}`:i,r`
    ${t&&!t.fullScreen?gs(a):c}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${t?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${t&&!t.fullScreen?zo():c}
      ${t&&location.pathname in me?ws():c}
      ${W(o,t?.view())} ${t&&!t.fullScreen?Fo():c}
    </main>
    <div class="notices" role="status">
      ${qe()?r`<p class="toast">${S("wifi-off")} ${e("Reconnecting…")}</p>`:c}
      ${Ce()&&!Re&&!t?.tellsOfSigningOut?hs():c}
      ${Xe()}
    </div>
  `}async function aa(t){let o=Y(t),n=o!==location.pathname&&await _n(t);n&&(await xt().page?.tellsOf?.(t)||P(n,o))}function hs(){let t=()=>{Re=!0,x()};return r`<p class="toast">
    <span>${e("You have been signed out.")}</span>
    <a href=${F("/sign-in")}>${e("Sign in")}</a>
    <button aria-label=${e("Dismiss the message")} @click=${t}>${S("x")}</button>
  </p>`}function gs(t){return r`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${fs} alt="" width="32" height="32" /><bdi>${ve()}</bdi></a
      >
      ${Ko()}
      <nav aria-label=${e("Main")}>
        ${Ot("/","house",at("the home page, in a short tab","Play"),t)}
        ${Ot("/tables","users",e("Tables"))}
        ${Ot("/ladders","trophy",at("a short tab","Compete"))}
        ${k()?[Ot("/inbox","bell",e("Inbox"),I.unread),Ot("/settings","settings",e("Settings"))]:Ot("/sign-in","user",e("Sign in"))}
      </nav>
    </header>
  `}var ws=()=>r`
  <nav class="tabs" aria-label=${e("Ways to compete")}>
    ${Object.entries(me).map(([t,o])=>r`<a href=${t} aria-current=${t===location.pathname?"page":c}>${o}</a>`)}
  </nav>
`;function Ot(t,o,n,a=0){let s=`/${location.pathname.split("/")[1]}`,i=s===t||s in me&&t in me;return r`
    <a href=${t} aria-current=${i?"page":c}>
      ${S(o)}<span>${n}</span>
      ${a?r`<span class="count">${a>99?"99+":a}</span>`:c}
    </a>
  `}var sa=1e3,ys=6e5;_o();Kt();co();Be(na);var Ye=fo(oa);Je(aa);Ze();lt(({here:t})=>t?x():Z());lt(()=>io()?.private&&lo().catch(()=>{}));lt(Kt);addEventListener("resize",x);setInterval(()=>document.hidden||De(),sa);Ye.then(()=>k()&&mt().then(Kt)).then(x,()=>{});Ye.then($s);Ye.then(vs).then(ro).catch(()=>{});function $s(){let t=0;function o(){!(!document.hidden&&!xt().page?.fullScreen)||Date.now()<t+ys||(t=Date.now(),Ut().catch(()=>{}))}o(),setInterval(o,sa)}async function vs(){let t="/service-worker.js",{trustedTypes:o}=window,n=o?.createPolicy("service-worker",{createScriptURL:()=>t});await navigator.serviceWorker.register(n?.createScriptURL("")??t)}
