// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
var io="trunkline.",co=new Map;function mt(t){if(co.has(t))return co.get(t);try{return JSON.parse(localStorage.getItem(io+t)??"null")}catch{return null}}function dt(t,e){try{e===null?localStorage.removeItem(io+t):localStorage.setItem(io+t,JSON.stringify(e)),co.delete(t)}catch{co.set(t,e)}}function lo(t){let e=(n,s)=>n.flatMap(r=>r.startsWith(s)?r.slice(s.length):[]);try{return e(Object.keys(localStorage),io+t)}catch{return e([...co.keys()],t)}}var Gi=t=>lo("").filter(e=>e.includes(t));function ji(t,e){for(let n of Gi(t)){let s=n.replace(t,e);dt(s,mt(s)??mt(n)),dt(n,null)}}function Wi(t,e){addEventListener("storage",({key:n})=>(n===null||n===io+t)&&e())}function Zr(t){for(let e of Gi(t))dt(e,null)}var Qr=mt("credentials"),Hi=[],Fi=!1;Wi("credentials",()=>Ui(mt("credentials"),!1));var Je=()=>Qr,Vo=()=>Fi;function de(t,e=!0){dt("credentials",t),Ui(t,e)}function ee(t){Hi.push(t)}function Ui(t,e){let n=t?.token!==Qr?.token;if(n&&(Fi=!t&&!e),Qr=t,n)for(let s of Hi)s({here:e})}var ta=globalThis,qi=t=>t,Ko=ta.trustedTypes,Vi=Ko?Ko.createPolicy("lit-html",{createHTML:t=>t}):void 0,ea="$lit$",ue=`lit$${Math.random().toFixed(9).slice(2)}$`,na="?"+ue,Ou=`<${na}>`,Qe=document,uo=()=>Qe.createComment(""),ho=t=>t===null||typeof t!="object"&&typeof t!="function",oa=Array.isArray,Xi=t=>oa(t)||typeof t?.[Symbol.iterator]=="function",Xr=`[ 	
\f\r]`,mo=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ki=/-->/g,Ji=/>/g,ze=RegExp(`>|${Xr}(?:([^\\s"'>=/]+)(${Xr}*=${Xr}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),zi=/'/g,Zi=/"/g,tc=/^(?:script|style|textarea|title)$/i,sa=t=>(e,...n)=>({_$litType$:t,strings:e,values:n}),m=sa(1),E=sa(2),yy=sa(3),Ot=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Qi=new WeakMap,Ze=Qe.createTreeWalker(Qe,129);function ec(t,e){if(!oa(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Vi!==void 0?Vi.createHTML(e):e}var nc=(t,e)=>{let n=t.length-1,s=[],r,a=e===2?"<svg>":e===3?"<math>":"",i=mo;for(let c=0;c<n;c++){let l=t[c],d,h,p=-1,g=0;for(;g<l.length&&(i.lastIndex=g,h=i.exec(l),h!==null);)g=i.lastIndex,i===mo?h[1]==="!--"?i=Ki:h[1]!==void 0?i=Ji:h[2]!==void 0?(tc.test(h[2])&&(r=RegExp("</"+h[2],"g")),i=ze):h[3]!==void 0&&(i=ze):i===ze?h[0]===">"?(i=r??mo,p=-1):h[1]===void 0?p=-2:(p=i.lastIndex-h[2].length,d=h[1],i=h[3]===void 0?ze:h[3]==='"'?Zi:zi):i===Zi||i===zi?i=ze:i===Ki||i===Ji?i=mo:(i=ze,r=void 0);let w=i===ze&&t[c+1].startsWith("/>")?" ":"";a+=i===mo?l+Ou:p>=0?(s.push(d),l.slice(0,p)+ea+l.slice(p)+ue+w):l+ue+(p===-2?c:w)}return[ec(t,a+(t[n]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),s]},po=class t{constructor({strings:e,_$litType$:n},s){let r;this.parts=[];let a=0,i=0,c=e.length-1,l=this.parts,[d,h]=nc(e,n);if(this.el=t.createElement(d,s),Ze.currentNode=this.el.content,n===2||n===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(r=Ze.nextNode())!==null&&l.length<c;){if(r.nodeType===1){if(r.hasAttributes())for(let p of r.getAttributeNames())if(p.endsWith(ea)){let g=h[i++],w=r.getAttribute(p).split(ue),y=/([.?@])?(.*)/.exec(g);l.push({type:1,index:a,name:y[2],strings:w,ctor:y[1]==="."?zo:y[1]==="?"?Zo:y[1]==="@"?Qo:tn}),r.removeAttribute(p)}else p.startsWith(ue)&&(l.push({type:6,index:a}),r.removeAttribute(p));if(tc.test(r.tagName)){let p=r.textContent.split(ue),g=p.length-1;if(g>0){r.textContent=Ko?Ko.emptyScript:"";for(let w=0;w<g;w++)r.append(p[w],uo()),Ze.nextNode(),l.push({type:2,index:++a});r.append(p[g],uo())}}}else if(r.nodeType===8)if(r.data===na)l.push({type:2,index:a});else{let p=-1;for(;(p=r.data.indexOf(ue,p+1))!==-1;)l.push({type:7,index:a}),p+=ue.length-1}a++}}static createElement(e,n){let s=Qe.createElement("template");return s.innerHTML=e,s}};function Xe(t,e,n=t,s){if(e===Ot)return e;let r=s!==void 0?n._$Co?.[s]:n._$Cl,a=ho(e)?void 0:e._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(t),r._$AT(t,n,s)),s!==void 0?(n._$Co??=[])[s]=r:n._$Cl=r),r!==void 0&&(e=Xe(t,r._$AS(t,e.values),r,s)),e}var Jo=class{constructor(e,n){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:n},parts:s}=this._$AD,r=(e?.creationScope??Qe).importNode(n,!0);Ze.currentNode=r;let a=Ze.nextNode(),i=0,c=0,l=s[0];for(;l!==void 0;){if(i===l.index){let d;l.type===2?d=new vn(a,a.nextSibling,this,e):l.type===1?d=new l.ctor(a,l.name,l.strings,this,e):l.type===6&&(d=new Xo(a,this,e)),this._$AV.push(d),l=s[++c]}i!==l?.index&&(a=Ze.nextNode(),i++)}return Ze.currentNode=Qe,r}p(e){let n=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(e,s,n),n+=s.strings.length-2):s._$AI(e[n])),n++}},vn=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,n,s,r){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=n,this._$AM=s,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,n=this._$AM;return n!==void 0&&e?.nodeType===11&&(e=n.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,n=this){e=Xe(this,e,n),ho(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==Ot&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Xi(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&ho(this._$AH)?this._$AA.nextSibling.data=e:this.T(Qe.createTextNode(e)),this._$AH=e}$(e){let{values:n,_$litType$:s}=e,r=typeof s=="number"?this._$AC(e):(s.el===void 0&&(s.el=po.createElement(ec(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===r)this._$AH.p(n);else{let a=new Jo(r,this),i=a.u(this.options);a.p(n),this.T(i),this._$AH=a}}_$AC(e){let n=Qi.get(e.strings);return n===void 0&&Qi.set(e.strings,n=new po(e)),n}k(e){oa(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,s,r=0;for(let a of e)r===n.length?n.push(s=new t(this.O(uo()),this.O(uo()),this,this.options)):s=n[r],s._$AI(a),r++;r<n.length&&(this._$AR(s&&s._$AB.nextSibling,r),n.length=r)}_$AR(e=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);e!==this._$AB;){let s=qi(e).nextSibling;qi(e).remove(),e=s}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},tn=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,n,s,r,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=n,this._$AM=r,this.options=a,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=u}_$AI(e,n=this,s,r){let a=this.strings,i=!1;if(a===void 0)e=Xe(this,e,n,0),i=!ho(e)||e!==this._$AH&&e!==Ot,i&&(this._$AH=e);else{let c=e,l,d;for(e=a[0],l=0;l<a.length-1;l++)d=Xe(this,c[s+l],n,l),d===Ot&&(d=this._$AH[l]),i||=!ho(d)||d!==this._$AH[l],d===u?e=u:e!==u&&(e+=(d??"")+a[l+1]),this._$AH[l]=d}i&&!r&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},zo=class extends tn{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},Zo=class extends tn{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},Qo=class extends tn{constructor(e,n,s,r,a){super(e,n,s,r,a),this.type=5}_$AI(e,n=this){if((e=Xe(this,e,n,0)??u)===Ot)return;let s=this._$AH,r=e===u&&s!==u||e.capture!==s.capture||e.once!==s.once||e.passive!==s.passive,a=e!==u&&(s===u||r);r&&this.element.removeEventListener(this.name,this,s),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Xo=class{constructor(e,n,s){this.element=e,this.type=6,this._$AN=void 0,this._$AM=n,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(e){Xe(this,e)}},oc={M:ea,P:ue,A:na,C:1,L:nc,R:Jo,D:Xi,V:Xe,I:vn,H:tn,N:Zo,U:Qo,B:zo,F:Xo},Au=ta.litHtmlPolyfillSupport;Au?.(po,vn),(ta.litHtmlVersions??=[]).push("3.3.3");var en=(t,e,n)=>{let s=n?.renderBefore??e,r=s._$litPart$;if(r===void 0){let a=n?.renderBefore??null;s._$litPart$=r=new vn(e.insertBefore(uo(),a),a,void 0,n??{})}return r._$AI(t),r};var he={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Ie=t=>(...e)=>({_$litDirective$:t,values:e}),ne=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,s){this._$Ct=e,this._$AM=n,this._$Ci=s}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var Eu={},pe=Ie(class extends ne{constructor(){super(...arguments),this.ot=Eu}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((s,r)=>s===this.ot[r]))return Ot}else if(this.ot===e)return Ot;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});var{I:Iu}=oc,sc=t=>t;var ac=t=>t.strings===void 0,rc=()=>document.createComment(""),bn=(t,e,n)=>{let s=t._$AA.parentNode,r=e===void 0?t._$AB:e._$AA;if(n===void 0){let a=s.insertBefore(rc(),r),i=s.insertBefore(rc(),r);n=new Iu(a,i,t,t.options)}else{let a=n._$AB.nextSibling,i=n._$AM,c=i!==t;if(c){let l;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(l=t._$AU)!==i._$AU&&n._$AP(l)}if(a!==r||c){let l=n._$AA;for(;l!==a;){let d=sc(l).nextSibling;sc(s).insertBefore(l,r),l=d}}}return n},Pe=(t,e,n=t)=>(t._$AI(e,n),t),Pu={},kn=(t,e=Pu)=>t._$AH=e,ic=t=>t._$AH,ts=t=>{t._$AR(),t._$AA.remove()};var rt=Ie(class extends ne{constructor(){super(...arguments),this.key=u}render(t,e){return this.key=t,e}update(t,[e,n]){return e!==this.key&&(kn(t),this.key=e),n}});var nn=Ie(class extends ne{constructor(t){if(super(t),t.type!==he.PROPERTY&&t.type!==he.ATTRIBUTE&&t.type!==he.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ac(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===Ot||e===u)return e;let n=t.element,s=t.name;if(t.type===he.PROPERTY){if(e===n[s])return Ot}else if(t.type===he.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(s))return Ot}else if(t.type===he.ATTRIBUTE&&n.getAttribute(s)===e+"")return Ot;return kn(t),e}});var cc=(t,e,n)=>{let s=new Map;for(let r=e;r<=n;r++)s.set(t[r],r);return s},ut=Ie(class extends ne{constructor(t){if(super(t),t.type!==he.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let s;n===void 0?n=e:e!==void 0&&(s=e);let r=[],a=[],i=0;for(let c of t)r[i]=s?s(c,i):i,a[i]=n(c,i),i++;return{values:a,keys:r}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,s]){let r=ic(t),{values:a,keys:i}=this.dt(e,n,s);if(!Array.isArray(r))return this.ut=i,a;let c=this.ut??=[],l=[],d,h,p=0,g=r.length-1,w=0,y=a.length-1;for(;p<=g&&w<=y;)if(r[p]===null)p++;else if(r[g]===null)g--;else if(c[p]===i[w])l[w]=Pe(r[p],a[w]),p++,w++;else if(c[g]===i[y])l[y]=Pe(r[g],a[y]),g--,y--;else if(c[p]===i[y])l[y]=Pe(r[p],a[y]),bn(t,l[y+1],r[p]),p++,y--;else if(c[g]===i[w])l[w]=Pe(r[g],a[w]),bn(t,r[p],r[g]),g--,w++;else if(d===void 0&&(d=cc(i,w,y),h=cc(c,p,g)),d.has(c[p]))if(d.has(c[g])){let k=h.get(i[w]),S=k!==void 0?r[k]:null;if(S===null){let b=bn(t,r[p]);Pe(b,a[w]),l[w]=b}else l[w]=Pe(S,a[w]),bn(t,r[p],S),r[k]=null;w++}else ts(r[g]),g--;else ts(r[p]),p++;for(;w<=y;){let k=bn(t,l[y+1]);Pe(k,a[w]),l[w++]=k}for(;p<=g;){let k=r[p++];k!==null&&ts(k)}return this.ut=i,kn(t,l),Ot}});var lc=()=>null,ra=!1,mc=0;function dc(t){lc=t,es()}function A(){ra||(ra=!0,queueMicrotask(es))}function es(){ra=!1,mc++,aa()}var ns=t=>pe([mc],t);function aa(){let t=document.activeElement;en(lc(),document.body),t&&!t.isConnected&&ia()}var ia=()=>ca(".board .view","main");function ca(...t){t.map(n=>document.querySelector(n)).find(Boolean)?.focus({preventScroll:!0})}var Mu=["named_co_organiser","pairings_ready","too_few_to_start"],fo=({ladder_id:t,tournament_id:e})=>t?`/ladders/${t}`:e&&`/tournaments/${e}`;function Gt(t){if(t.game_id)return`/games/${t.game_id}`;let e=fo(t);return e?Mu.includes(t.type)?`${e}/organise`:e:"/inbox"}var oe=t=>`/players/${encodeURIComponent(t)}`,os=(t,e)=>`/ladders/${t}/members/${encodeURIComponent(e)}`,$t=t=>`${t}?${new URLSearchParams({next:location.pathname})}`;function bt(t){let e=Promise.resolve(),n=null,s=()=>(n=null,e=t());return()=>n??=e.then(s,s)}var fe=document.documentElement.lang,ss=JSON.parse(document.getElementById("catalogue")?.textContent||"{}"),uc=new Intl.PluralRules(fe),Nu=["zero","one","two","few","many","other"].filter(t=>uc.resolvedOptions().pluralCategories.includes(t)),o=(t,e={})=>la(ss[t]?.[0]??t,e),ft=(t,e,n={})=>la(ss[`${t}${e}`]?.[0]??e,n);function $(t,e,n,s={}){let r=ss[t]??[],a=r[Nu.indexOf(uc.select(n))]??r.at(-1);return la(a??(n===1?t:e),{count:n,...s})}var ot=(t,e)=>(ss[t]?.[0]??t).split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((n,s)=>{if(s%2===0)return n;let[,r,a]=/^.(\w+).([^<]*)/.exec(n)??[],i=e[r];return typeof i=="function"?i(a):i}),la=(t,e)=>t.replace(/\{(\w+)\}/g,(n,s)=>e[s].toLocaleString(fe));var hc=0,ma=o("The game has moved on. Look at the board, and try again."),Cu=o("Guests cannot do that. Sign up first: your games come with you."),Ru={account_suspended:o("That player's account is suspended."),already_away:o("Your vacation had already begun, so nothing was changed."),already_seated:o("You already have a seat at this table."),email_not_verified:o("Confirm your email address first, with the link that was sent to it."),game_full:o("Somebody has just taken the last seat."),game_not_open:o("This table is no longer open."),game_not_running:o("This game is not being played now."),guest_account:Cu,guest_suspended:o("An admin has suspended this guest, so its games cannot come with you."),internal_error:o("Something went wrong on the server. Try again, and tell its host if it goes on."),mail_unavailable:o("This server sends no mail. Ask its host for help."),membership_changed:o("That membership has changed since the page was loaded, so nothing was done."),message_removed:o("An admin has removed that message."),no_email:o("Add an email address first."),not_enough_vacation:o("You do not have that much vacation left."),not_a_guest:o("You have signed up already."),not_your_turn:o("It is not your turn yet."),stale_version:ma,suspended:o("An admin has suspended this account. Ask whoever hosts the server."),too_large:o("That is too long to send."),unavailable:o("The server is unavailable for a moment. Try again soon."),validation_failed:o("That cannot be accepted. Load the page again, and try once more."),marker_first:o("A plan must begin with your marker."),turn_over:ma,wrong_phase:ma},L=class extends Error{constructor(e,n=0){super(da(e)),this.status=e.status,this.code=e.code,this.isSuspension=e.code==="suspended",this.retryAfterSeconds=n,this.faults=e.faults??{}}get isPassing(){return this.status===hc||this.status===429||this.status>=500}},on=t=>t instanceof L&&t.isPassing,go=()=>new L({status:hc});async function pc(t){let e=await t.json().catch(()=>({})),n=Number(t.headers.get("Retry-After"))||0;return new L({...e,status:t.status},n)}function da({rule:t,code:e,detail:n}){return n?e==="too_late_to_correct"?`${o("It is too late for this correction, so the result stands.")} ${n}`:Ru[t??e??""]??Lu(n):o("The server cannot be reached. Check your connection, and try again.")}function Lu(t){return t.split(/(?<=\.) /).filter(n=>!/\/v1\/|`/.test(n)).join(" ")||o("That cannot be done now.")}var Bu=2e4,Du=12e4,Yu=1e4,rs=new Map,fc=0,as=()=>Date.now()+fc;async function f(t,e,n,s){let r=JSON.stringify([t,e,n]);t.startsWith("POST")&&(s??=Gu(r));try{let i=await(await Vt(t,e,AbortSignal.timeout(Bu),n,s)).text().catch(()=>Promise.reject(go()));return rs.delete(r),i&&JSON.parse(i)}catch(a){throw on(a)||rs.delete(r),a}}async function Vt(t,e,n,s,r){let[a,i]=t.split(" "),c=Je()?.token,l=new Headers;c&&l.set("Authorization",`Bearer ${c}`),r&&l.set("Idempotency-Key",r),s&&l.set("Content-Type","application/json");let d=i.includes("/maps/")?"default":"no-store",h={method:a,headers:l,cache:d,signal:n,body:s?JSON.stringify(s):null},p=await fetch(ju(i,e),h).catch(()=>null);if(!p)throw go();if(d==="no-store"&&Wu(p),p.ok)return p;throw p.status===401&&t!=="POST /v1/tokens"&&c===Je()?.token&&de(null,!1),await pc(p)}async function jt(t,e,n=on){for(let s=0;;s++)try{return await t()}catch(r){if(!n(r))throw r;await vt(Math.max(ua(s),r.retryAfterSeconds*1e3)),e.throwIfAborted()}}var ua=t=>Math.min(Yu,500*2**t)*(.5+Math.random()/2);async function vt(t){let e=new AbortController;await new Promise(n=>{setTimeout(n,t),addEventListener("online",n,{signal:e.signal}),document.addEventListener("visibilitychange",n,{signal:e.signal})}),e.abort()}var ha=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function Gu(t){let e=rs.get(t),n=e&&Date.now()-e.at<Du?e.key:ha();return rs.set(t,{key:n,at:Date.now()}),n}function ju(t,e){let n=new Map(Object.entries(e).filter(([,r])=>r!=null)),s=t.replace(/\{(\w+)\}/g,(r,a)=>{let i=n.get(a);return n.delete(a),encodeURIComponent(i)});return n.size?`${s}?${new URLSearchParams([...n])}`:s}function Wu(t){let e=Date.parse(t.headers.get("Date")??"")-Date.now();e&&(fc=Math.abs(e)>3e3?e:0)}var Hu="trunkline-remembered=",_=()=>Je()?.account??null,gc=bt(async()=>{if(_()||!document.cookie.includes(Hu))return;let t=await f("GET /v1/tokens/remembered",{});t.credentials&&!_()&&de(t.credentials)}),ge=bt(async()=>{_()||de(await f("POST /v1/guests",{},fa()))});async function yc(t,e,{bringsGames:n}){let s=Je(),r=s?.account.guest&&n?s:null,a={username:t,password:e,...fa(),guest_token:r?.token},i=await f("POST /v1/tokens",{},a);r?ji(r.account.id,i.account.id):s?.account.guest?await f("POST /v1/me/delete",{},{}).catch(()=>{}):s&&await f("DELETE /v1/tokens/current",{}).catch(()=>{}),de(i),s&&s.account.id!==i.account.id&&Zr(s.account.id)}async function wc(t){if(!_())return de(await f("POST /v1/accounts",{},{...t,...fa()}));await f("POST /v1/me/upgrade",{},t).then(kc,async e=>{if(e instanceof L&&e.code==="not_a_guest"&&await sn(),_()?.username!==t.username||_()?.guest)throw e})}async function $c(){await f("DELETE /v1/tokens/current",{}),pa()}async function vc(){await f("DELETE /v1/tokens/remembered",{}),pa()}async function bc(t){await f("POST /v1/me/delete",{},{password:t}),pa()}async function sn(){let t=await f("PUT /v1/tokens/remembered",{});return kc(t),t}function pa(){let t=_();de(null),t&&Zr(t.id)}var fa=()=>({device:Fu(),remember:!0});function kc(t){let e=Je();e?.account.id===t.id&&de({...e,account:t})}function Fu(){let t=s=>s.find(r=>navigator.userAgent.includes(r)),e=t(["Edg","Firefox","Chrome","Safari"])?.replace("Edg","Edge"),n=t(["Android","iPhone","iPad","Windows","Mac","Linux"]);return n?e?o("{browser} on {system}",{browser:e,system:n}):o("A browser on {system}",{system:n}):e??o("A browser")}var ga=35e3,_c=new Set,xc=()=>_c.size>0;async function is(t,e,n){let s=r=>{_c[r?"add":"delete"](t),A()};for(let r=0,a=!0;!n.aborted;a=!1){for(;document.hidden&&!n.aborted;)await vt(ga);let i=Uu(n);try{let c=await t.connect(e,i.signal);s(!1),a||t.onResume();for await(let l of qu(c,i.heard))e=l.id,t.onItem(JSON.parse(l.data))}catch(c){if(c instanceof L&&!c.isPassing){t.onRefusal?.(c);break}c instanceof L?!n.aborted&&!document.hidden&&s(!0):reportError(c)}finally{i.close()}r=i.hasLasted()?0:r+1,n.aborted||await vt(ua(r))}s(!1)}function Uu(t){let e=new AbortController,{signal:n}=e,s=Date.now(),r=0,a=()=>{clearTimeout(r),e.abort()},i=()=>{clearTimeout(r),r=setTimeout(a,ga)};return i(),t.aborted&&a(),t.addEventListener("abort",a,{signal:n}),addEventListener("offline",a,{signal:n}),document.addEventListener("visibilitychange",a,{signal:n}),{signal:n,close:a,heard:i,hasLasted:()=>Date.now()-s>ga}}async function*qu(t,e){let n=t.body?.pipeThrough(new TextDecoderStream).getReader();for(let s="";;){let r=await n?.read().catch(()=>null);if(!r||r.done)return;e();let a=(s+r.value).split(`

`);s=a.pop()??"";for(let i of a){let c=i.split(`
`),l=p=>c.find(g=>g.startsWith(p))?.slice(p.length),[d,h]=[l("id: "),l("data: ")];d&&h&&(yield{id:d,data:h})}}}var yo=500,wo=class{#t=new Map;#e=0;async count({last_notification_id:e,unread_notifications:n}){if(n<2)return n;let s=Number(e),r=s-Math.min(n,yo);if(this.#e<s){let a=String(Math.max(r,this.#e)),{items:i}=await f("GET /v1/me/notifications",{after:a,limit:yo});for(let c of i)this.#t.set(Gt(c),Number(c.id));this.#e=s}return[...this.#t.values()].filter(a=>a>r).length}};var Vu=6e4,[Ku,Ju]=[3e3,2e4],_n={games:[],last_notification_id:"0",unread_notifications:0},Wt=_n,Sc=new wo,cs=0,[Oc,ya]=[0,Date.now()],xn=new Map,Ac=Promise.resolve(),Ec=new EventTarget,Ic=bt(Zu),z={get unread(){return cs},gamesAwaitingMe:()=>Wt.games.filter(t=>t.your_turn),refresh:()=>Ic().then(A,()=>{}),whenKnown:()=>Ac,async markRead(t){await f("POST /v1/me/notifications/read",{},{through:t}).catch(()=>{}),await z.refresh()},whenToldOf:(t,e,n)=>Ec.addEventListener(t,e,{signal:n}),whenAnyComes(t,e){(!xn.has(t)||xn.get(t)?.aborted)&&(ya=Date.now()),e.aborted||xn.set(t,e)}};function Pc(t){let e=new AbortController,n=()=>{e.abort(),e=new AbortController,[Wt,Sc,cs]=[_n,new wo,0],_()&&Xu(t,e.signal).catch(()=>{})};n(),ee(n),setInterval(()=>zu()&&z.refresh(),1e3)}function zu(){let t=Date.now()-Oc;if(document.hidden)return t>=Vu;let e=Math.min(Ju,Math.max(Ku,(Date.now()-ya)/10));return Mc().length>0&&t>=e}function Mc(){for(let[t,e]of xn)e.aborted&&xn.delete(t);return[...xn.keys()]}var Tc=({games:t,last_notification_id:e})=>[e,...t.map(n=>`${n.id}:${n.last_event_seq}`).sort()].join();async function Zu(){Oc=Date.now();let t=_()?.id,e=t?await f("GET /v1/me/overview",{}):_n;if(t!==_()?.id)return;let n=e!==_n&&(Wt===_n||Tc(e)!==Tc(Wt));if(Wt=e,n){ya=Date.now();for(let s of Mc())s()}Qu()}var Qu=bt(async()=>{let t=Wt,e=await Sc.count(t).catch(()=>cs);Wt===t&&(cs=e),A()});async function Xu(t,e){await(Ac=z.refresh()),Wt===_n&&await jt(Ic,e),A();let n=[],s=bt(async()=>{let a=n.splice(0);await z.refresh();for(let l of a.filter(th))t(l).catch(()=>{});let i=a.filter(l=>Gt(l)===location.pathname),c=i.at(-1);c&&Wt.unread_notifications<=i.length+eh(c)&&i.length===a.length&&await z.markRead(c.id)});await is({connect:(a,i)=>Vt("GET /v1/me/stream",{after:a},i),onItem:a=>{n.push(a),a.game_id&&Ec.dispatchEvent(new Event(a.game_id)),s()},onResume:s},Wt.last_notification_id,e)}function th({type:t,game_id:e,text:n}){let s=Wt.games.find(({id:r})=>r===e);return t==="invited"?s?.your_status==="invited":t==="deadline_near"||t==="vacation_ended"?s?.your_turn:!e||s||n}var eh=t=>Number(Wt.last_notification_id)-Number(t.id);var I=t=>m`<svg class="icon" aria-hidden="true"><use href="#icon-${t}" /></svg>`;var nh=6e3,oh=2,rn=[];function j(t,e){let n={message:t,page:e};rn=[...rn.filter(r=>r.message!==t||r.page!==e),n].slice(-oh),A(),setTimeout(()=>Nc(n),nh)}function Nc(t){rn=rn.filter(e=>e!==t),A()}function Cc(){return rn=rn.filter(({page:t})=>t!==location.pathname),ut(rn,t=>t,t=>m`<p class="toast">
        <span>${t.message}</span>
        ${t.page?m`<a href=${t.page}>${o("Open")}</a>`:u}
        <button aria-label=${o("Dismiss the message")} @click=${()=>Nc(t)}>
          ${I("x")}
        </button>
      </p>`)}var sh=5e3,$o=new Map,wa=new AbortController,ls=()=>`turn.${_()?.id}.`;function Rc(){let t=()=>{for(let e of lo(ls()))ds(e)?.catch(()=>{})};t(),ee(()=>{wa.abort(),wa=new AbortController,$o.clear(),t()})}function Lc(t,e){return dt(ls()+t,{key:ha(),turn:e,at:Date.now()}),ds(t)}var Bc=t=>mt($a(t)),ms=t=>dt($a(t),null),$a=t=>`lost-turn.${_()?.id}.${t}`;function ds(t){let e=mt(ls()+t);if(e)return $o.has(e.key)||$o.set(e.key,rh(t,e)),$o.get(e.key)}async function rh(t,{key:e,turn:n,at:s=0}){let[r,a]=[ls()+t,$a(t)],i=()=>mt(r)?.key===e&&dt(r,null),c=()=>f("POST /v1/games/{game_id}/turns",{game_id:t},n,e);try{let l=await jt(c,wa.signal,ih);return i(),z.refresh(),l}catch(l){if(!(l instanceof L))throw l;if(i(),s<performance.timeOrigin||Date.now()-s>sh){let d=ah(l);dt(a,d),j(d,`/games/${t}`)}throw l}finally{$o.delete(e)}}var ah=({status:t,message:e})=>t===409?o("A turn that you made while offline was not played. The game had moved on when it arrived."):o("A turn that you made while offline was not played. {why}",{why:e}),ih=t=>on(t)&&t.status!==500;var va=new Map,us=class{items=[];next=null;#t=1;#e=Promise.resolve();constructor(e){this.read=e}extend(){return this.#o(async()=>{this.next&&(Object.assign(this,await this.#n(this)),this.#t++)})}refresh(){return this.#o(async()=>{let e=await this.read(null);for(let n=1;n<this.#t&&e.next;n++)e=await this.#n(e);[this.items,this.next]=[e.items,e.next]})}async#n(e){let{items:n,next:s}=await this.read(e.next);return{items:[...e.items,...n],next:s}}#o(e){return this.#e=this.#e.then(e,e)}};async function gt(t,e){let n=JSON.stringify([t,e]),s=va.get(n)??new us(Yc(t,e));return va.set(n,s),await s.refresh(),s}var Dc=()=>va.clear();async function C(t,e,n=200){let s=new us(Yc(t,{...e,limit:n}));await s.refresh();for(let r=n;s.next&&s.items.length===r;r+=n)await s.extend();return s.items}var Yc=(t,e)=>n=>f(t,n?{...e,after:n}:e);var ba=new Map;function ka(t,e){let n=ba.get(t)??e();return ba.set(t,n),n.catch(()=>ba.delete(t)),n}var V=()=>ka("titles",()=>C("GET /v1/titles",{})),ye=()=>ka("notifications",()=>f("GET /v1/notification-options",{}));function Gc({map_url:t,title:e,options:n}){let s={title:e,map:n.map,edition:t.slice(t.lastIndexOf("/")+1)};return ka(t,()=>f("GET /v1/titles/{title}/maps/{map}/editions/{edition}",s))}var jc=()=>"serviceWorker"in navigator&&"PushManager"in window,hs=()=>mt(`push.${_()?.id}`);async function Wc(){let t=s=>new L({status:403,detail:s});if(await Notification.requestPermission()!=="granted")throw t(o("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:e,active:n}=await Hc().catch(s=>{throw s instanceof L?s:t(o("This browser's push service did not answer."))});n||await Fc(e,{active:!0})}async function ps(){hs()&&Notification.permission==="granted"&&await Hc()}async function Hc(){let{vapid_public_key:t}=await ye(),{pushManager:e}=await navigator.serviceWorker.ready,n=await e.getSubscription();n&&ch(n)!==t&&await n.unsubscribe();let r=(await e.subscribe({userVisibleOnly:!0,applicationServerKey:t})).toJSON(),a=await f("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await lh(hs(),a);return dt(`push.${_()?.id}`,i.id),i}function ch({options:t}){let e=new Uint8Array(t.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function lh(t,e){if(!t||t===e.id)return e;let n=(await C("GET /v1/me/channels",{})).find(({id:a})=>a===t);if(!n)return e;let s=!!n.last_error,r=await Fc(e.id,{types:n.types,active:n.active||s});return await f("DELETE /v1/me/channels/{channel_id}",{channel_id:t}),r}var Fc=(t,e)=>f("PATCH /v1/me/channels/{channel_id}",{channel_id:t},e);var vo=t=>new URL(`../${t}`,import.meta.url).href,fs=t=>fetch(vo(t)).then(e=>e.ok?e.json():null).catch(()=>null);var tt=(t,e)=>Math.hypot(t.x-e.x,t.y-e.y),M=({from:t,to:e},n=.5)=>({x:t.x+n*(e.x-t.x),y:t.y+n*(e.y-t.y)}),it=(t,e,n)=>Math.max(e,Math.min(n,t));function Uc(t,e){let{from:n,to:s}=e,r=(t.x-n.x)*(s.x-n.x)+(t.y-n.y)*(s.y-n.y);return tt(t,M(e,it(r/(tt(n,s)**2||1),.2,.8)))}function we(t,e){let[n,s]=[void 0,1/0];for(let r of t){let a=e(r);a<s&&([n,s]=[r,a])}return n}function Me(t,e){let[n,s]=[t.map(({x:i})=>i),t.map(({y:i})=>i)],[r,a]=[Math.min(...n)-e,Math.min(...s)-e];return{x:r,y:a,width:Math.max(...n)+e-r,height:Math.max(...s)+e-a}}var Lt=t=>t.map(({from:e,to:n})=>`M${st(e)}L${st(n)}`).join(""),_a=t=>`M${t.map(st).join("L")}`,st=({x:t,y:e})=>`${t.toFixed(1)} ${e.toFixed(1)}`,Kt=(t,e)=>Math.atan2(e.y-t.y,e.x-t.x)*180/Math.PI,$e=({x:t,y:e},n,s)=>({x:t-n/2,y:e-s/2,width:n,height:s}),Ne=(t,e)=>e.filter(({x:n,y:s,width:r,height:a})=>t.x<n+r&&n<t.x+t.width&&t.y<s+a&&s<t.y+t.height).length;function an(t,e){let[n,s]=[t.x+t.width/2,t.y+t.height/2],r=0;for(let{from:a,to:i,width:c}of e){let[l,d]=[(t.width+c)/2,(t.height+c)/2],[h,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+h/2-n)>l+Math.abs(h)/2||Math.abs(a.y+p/2-s)>d+Math.abs(p)/2)continue;Math.abs((n-a.x)*p-(s-a.y)*h)<=l*Math.abs(p)+d*Math.abs(h)&&r++}return r}var ve=(t,e)=>t.map(({from:n,to:s})=>({from:n,to:s,width:e})),cn=t=>({from:t,to:t}),gs=(t,{x:e,y:n,width:s,height:r})=>e>=t.x&&n>=t.y&&e+s<=t.x+t.width&&n+r<=t.y+t.height,bo=(t,e,n=0)=>({...e,x:it(e.x,t.x+n,t.x+t.width-e.width-n),y:it(e.y,t.y+n,t.y+t.height-e.height-n)});var mh={transamerica:["usa","europe"],"first-journey":["usa","europe"]},xa=new Map;async function ys({title:t,key:e}){let n=`${t}-${e}`;if(!mh[t]?.includes(e)||xa.has(n))return;let s=await fs(`scenery/${n}.json`);s&&xa.set(n,s)}function qc({map:t,ground:e}){let n=xa.get(`${t.title}-${t.key}`);return n?E`<g transform="scale(${e.unit.x} ${e.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:dh(e.links)}function dh(t){let e=t.map(({from:s,to:r})=>tt(s,r)).sort((s,r)=>s-r),n=Math.max(.9*e[e.length>>1],60);return E`
    <path class="island-shallows" d=${Lt(t)} stroke-width=${n+16} />
    <path class="island" d=${Lt(t)} stroke-width=${n} />
  `}var Ta=()=>mt("theme")??"auto";function Vc(t){dt("theme",t),Sa()}function Sa(){document.documentElement.dataset.theme=Ta()}var ws=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Kc=3,$s=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:e,y:n,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,Kc/2);return{x:e+s/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(e){this.#t=e.scale>1.01*this.whole.scale?this.#e(e):null}toScreen(e,{x:n,y:s,scale:r}=this.shot){return{x:(e.x-n)*r+this.width/2,y:(e.y-s)*r+this.height/2}}toBoard(e){let{x:n,y:s,scale:r}=this.shot;return{x:(e.x-this.width/2)/r+n,y:(e.y-this.height/2)/r+s}}moved(e,n,s){let{x:r,y:a}=this.toBoard(e),i=it(s,this.whole.scale,Kc);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(e,n){let{x:s,y:r,width:a,height:i}=Me(e,70),c=Math.min(n,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:e,y:n,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:it(e,r.x-i,r.x+i),y:it(n,r.y-c,r.y+c),scale:s}}};var Jc={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},zc={PageDown:1,n:1,PageUp:-1,p:-1},Zc=(t,e)=>we(t,n=>tt(M(n),e));function Qc(t,e,n){if(t in zc)return n.at((n.indexOf(e)+zc[t])%n.length);if(!(t in Jc))return;let[s,r]=[Jc[t],M(e)];return we(n,i=>{let{x:c,y:l}=M(i),d=(c-r.x)*s.x+(l-r.y)*s.y,h=Math.abs((c-r.x)*s.y-(l-r.y)*s.x);return d>1?d+2*h:1/0})??e}var uh=8;function Xc(t,e){let n=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:l}=t.getBoundingClientRect();return{x:a-c,y:i-l}}t.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(t.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),s=n.size>1)}),t.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(s||=tt(i,c)>uh))return;let l=[...n].find(([h])=>h!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!l)return e.move(i,c,1);let d=tt(l,c)/(tt(l,i)||1);e.move(M({from:i,to:l}),M({from:c,to:l}),d)}),t.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!s&&e.tap(r(a),a.pointerType==="touch")}),t.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),t.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),t.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);e.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var hh=Array.from({length:16},(t,e)=>{let n=e*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:e%4?1.5:0}}),ph={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},fh=t=>.3*t+.04*t**2,tl=1e3,gh=.3,el=document.createElement("canvas").getContext("2d");function nl(t,e,n){let{names:s,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:l=[]}=t,{scale:d}=e.shot,h=O=>Oa(O,a,d),p=({x:O,y:at})=>({x:O*d,y:at*d}),[g,w,y]=[i,c,l].map(O=>O.map(({from:at,to:W,width:me})=>({from:p(at),to:p(W),width:me*d}))),k=s.map(O=>$e(p(O.at),1.5*h(O),1.5*h(O))),{width:S,height:b}=r.bounds,P=$e(p(e.whole),Math.max(S*d,e.width),Math.max(b*d,e.height)),x=e.toScreen({x:0,y:0}),F={x:-x.x,y:-x.y,width:e.width,height:e.height},J=[],T=[{...n,x:n.x-x.x,y:n.y-x.y}],K=O=>2*Ne(O,T)+Ne(O,k)+an(O,g);for(let O of s.toSorted((at,W)=>+W.wanted-+at.wanted)){if(!O.wanted&&d<gh)continue;let at=it(14*d,O.wanted?11:r.leastNameSize,15),W=O.wanted&&gs(F,$e(p(O.at),0,0)),me=yh(O,p(O.at),h(O),at).map(St=>({...St,box:bo(W?F:P,St.box,2)})),Rt=we(me,({box:St,cost:Ke})=>Ke+tl*K(St)+(O.wanted?12:4)*an(St,w)+(O.wanted?12:tl)*an(St,y));!Rt||!O.wanted&&K(Rt.box)+an(Rt.box,y)||(J.push({name:O,box:Rt.box,size:at}),T.push(Rt.box))}return J}var Oa=({wanted:t},e,n)=>t?Math.max(1.4*e*n,8):e*n;function yh({text:t,wanted:e},n,s,r){el.font=`700 ${r}px Figtree, sans-serif`;let a=e?3.5:1,[i,c]=[el.measureText(t).width+2*a,r+a];return ph[e?"wanted":"plain"].flatMap(l=>hh.map(({right:d,below:h,cost:p})=>{let g=s+1.5+l,w=n.x+d*g+it(1.5*d,-1,1)*i/2,y=n.y+h*g+it(3*h,-1,1)*c/2;return{box:$e({x:w,y},i,c),cost:p+fh(l)}}))}var wh=12;function sl(t,e,n,s){let{width:r,height:a}=e,i=e.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},l=t.map(({name:k,box:S,size:b})=>{let P={...S,x:S.x+i.x,y:S.y+i.y};return{name:k,size:b,box:P,city:e.toScreen(k.at)}}),d=l.filter(({name:k})=>k.wanted),h=d.filter(({city:k})=>gs(c,$e(k,0,0))),p=d.filter(k=>!h.includes(k)),g=[s];for(let k of h)g.push(k.box=bo(c,k.box,2));for(let k of p){let S=k.box=bo(c,k.box,wh),b=Math.sign(a/2-S.y)||1;for(;Ne(S,g);)S.y+=b*(S.height+2);g.push(S)}let w=d.map(({box:k})=>k);return[l.filter(({name:k,box:S})=>!k.wanted&&!Ne(S,w)).map(k=>E`<g class="name">${rl(k)}</g>`),h.map(k=>E`<g class="name wanted ${k.name.kind}">${$h(k,Oa(k.name,n,e.shot.scale))}${ol(k)}</g>`),p.map(k=>E`<g class="name wanted away ${k.name.kind}">${vh(k)}${ol(k)}</g>`)]}var rl=({name:t,box:e,size:n})=>E`<text x=${e.x+e.width/2} y=${e.y+e.height/2} font-size=${n}>${t.text}</text>`;function ol(t){let{x:e,y:n,width:s,height:r}=t.box;return E`<rect x=${e} y=${n} width=${s} height=${r} rx="4" />${rl(t)}`}var al=({box:t,city:e})=>({x:it(e.x,t.x,t.x+t.width),y:it(e.y,t.y,t.y+t.height)});function $h(t,e){let n={from:t.city,to:al(t)},s=M(n,Math.min(1,e/tt(n.from,n.to)));return E`<path class="leader" d=${Lt([{...n,from:s}])} />`}function vh(t){let e=al(t),n=`translate(${st(e)}) rotate(${Kt(e,t.city)})`;return E`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var Tn=(t,e,n)=>E`
  <g class="tag ${n}" transform="translate(${st(t)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${e}</text></g>
  </g>
`;function Sn(t,{x:e,y:n},s){let r=`animation-delay: ${t}ms; transform-origin: ${e}px ${n}px`;return E`<g class="arriving" .style=${r}>${s}</g>`}var vs=(t,e)=>E`
  <path class="verdict-mark better" d=${Lt(e)} />
  <path class="verdict-mark played" d=${Lt(t)} />
`,bs=(t,e)=>[...t.slice(-1).map(n=>({at:M(n),text:o("Played"),wanted:!0,kind:"played"})),...e.slice(-1).map(n=>({at:M(n),text:o("Better"),wanted:!0,kind:"better"}))],il=t=>E`
  <g class="beacon" transform="translate(${st(t)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var cl="Enter",ks=Object.assign(document.createElement("div"),{className:"tap-cover"}),ko=0,Aa=null,On=0;function ll(){addEventListener("input",()=>On=0),addEventListener("click",bh,{capture:!0}),addEventListener("focusin",()=>ko&&Ia()),addEventListener("close",()=>ko&&Ia(),{capture:!0}),addEventListener("keydown",t=>{t.key!==cl&&t.key!==" "&&(On=0),t.repeat&&t.key===cl&&Ea(t.target)&&t.preventDefault()})}function ml(t){t===Aa?dl():On&&(On=performance.now()+450)}var Ea=t=>t instanceof Element&&t.closest("a, button:not(.repeats)")!==null;function bh(t){let{target:e,detail:n,clientX:s,clientY:r,isTrusted:a}=t;if(e===ks)return;let i=a&&!n&&Ea(e);if(i&&performance.now()<On)return t.preventDefault(),t.stopPropagation();On=i?performance.now()+450:0,Aa=n&&Ea(e)?e.closest("a, button"):null,Aa&&(Object.assign(ks.style,{left:`${s}px`,top:`${r}px`}),dl())}function dl(){clearTimeout(ko),ko=setTimeout(()=>{ko=0,ks.remove()},450),Ia()}var Ia=()=>(document.querySelector("dialog[open]")??document.body).append(ks);var Ce=(t,e,n)=>({title:t,view:()=>m`
    <section class="card narrow centred">
      <h1>${t}</h1>
      <p>${e}</p>
      <div class="actions">${n}<a class="button" href="/">${o("Go to the start")}</a></div>
    </section>
  `});function ht(t,e=""){let n=location.pathname.split("/")[1],s=m`<a class="button primary" href=${$t("/sign-in")}>${o("Sign in")}</a>`;if(t===0)return Ce(o("No connection"),o("This page will open by itself once you are back."));let r=t===401||t===404&&n==="games";if(r&&Vo())return{...Ce(o("You have been signed out"),o("Sign in to go on from here."),s),tellsOfSigningOut:!0};if(t===401)return Ce(o("Sign in first"),o("This page belongs to an account."),s);if(t!==404)return Ce(o("That did not work"),e);let[a,i]=kh(n);return Ce(a,i,r&&(_()?.guest??!0)?s:u)}function kh(t){let e=_()?.username;if(t==="games"){let n=e?o("It is private and {name} has no seat in it, or the link is incomplete.",{name:e}):o("It is private, or the link is incomplete. If you play in it, sign in.");return[o("You cannot see this game"),n]}if(t==="players"||location.pathname.includes("/members/")){let n=o("The account has been deleted, or was a guest's who has since signed up.");return[o("No such player"),n]}return t==="ladders"?[o("No such ladder"),o("It has been deleted, or the link is incomplete.")]:[o("Nothing here"),o("The link may be old or incomplete.")]}function ul(t){let e=v(o("Sign out"),()=>vc().then(H)),n=_()?.guest?o("A guest who signs out cannot come back."):"";return Ce(o("Account suspended"),`${t} ${n}`.trim(),e)}var _s=new Set,xs=()=>history.state==="extra",hl=()=>xs()?location.href:null,Pa=hl();function ln(t){_s.add(t),xs()||history.pushState("extra",""),Pa=location.href}var Re=t=>_s.delete(t);function Ma(){Pa=hl();for(let t of _s)t()}function pl(){let[t,e]=[Pa===location.href,!_s.size];return Ma(),t&&e&&history.back(),t}var _h=3e3,xh=15e3,gl={},fl=new AbortController,Le={page:null,key:"",isLoading:!1},Ca=()=>Le;function yl(t){return gl=t,addEventListener("popstate",()=>pl()||Ts()),addEventListener("click",Ah),Ts()}function Z(t,{replace:e=!1}={}){return new URL(t,location.href).href===location.href||history[e||xs()?"replaceState":"pushState"](null,"",t),Ma(),Le.isLoading=!0,A(),Ts()}var H=bt(()=>Ts({isReload:!0}));function Pt(t){if(t.aborted)return;let e=()=>document.hidden||H(),n=setInterval(e,xh);document.addEventListener("visibilitychange",e,{signal:t}),t.addEventListener("abort",()=>clearInterval(n))}async function Ts({isReload:t=!1}={}){t&&=Na()===Le.key,t||Dc(),fl.abort();let{signal:e}=fl=new AbortController,n=await Th(e,t).catch(a=>{let i=Oh(a,e);return t&&on(a)&&Na()===Le.key?Le.page:i});if(e.aborted)return;let s=Na(),r=!!Le.page&&s!==Le.key;Object.assign(Le,{page:n,key:s,isLoading:!1}),es(),r&&(scrollTo(0,0),ca("main"))}var Na=()=>`${location.pathname} ${_()?.id}`;async function Th(t,e){await gc();for(let[n,s]of Object.entries(gl)){let r=location.pathname.match(`^${n.replace(/:(\w+)/g,"(?<$1>[^/]+)")}/?$`);if(!r)continue;let a=Object.entries(r.groups??{}),i=Object.fromEntries(a.map(([c,l])=>[c,Sh(l)]));return s({params:i,query:new URLSearchParams(location.search),signal:t,isReload:e})}return ht(404)}var Sh=t=>new URLSearchParams(`part=${t}`).get("part")??"";function Oh(t,e){return t instanceof L?t.isSuspension?ul(t.message):(t.isPassing&&vt(_h).then(()=>e.aborted||H()),ht(t.status,t.message)):(e.aborted||reportError(t),ht(500,o("This page could not be shown. Try loading it again.")))}function Ah(t){let e=t.target instanceof Element?t.target.closest("a[href]"):null,n=t.ctrlKey||t.metaKey||t.shiftKey||t.altKey;!(e instanceof HTMLAnchorElement)||n||e.origin!==location.origin||e.target||e.download||(t.preventDefault(),Z(e.href))}var v=(t,e,n={})=>m`
  <button
    type="button"
    class="button ${n.kind??""} ${n.repeats?"repeats":""}"
    aria-label=${n.label??u}
    title=${t?u:n.label}
    aria-pressed=${n.pressed??u}
    aria-disabled=${n.disabled?"true":u}
    @click=${s=>n.disabled||Ra(s,e)}
  >
    ${n.icon?I(n.icon):u}${t}
  </button>
`,An=(t,e)=>m`<span class="picture" aria-hidden="true">${t}</span><span class="unseen">${e}</span>`,kt=(t,e,n,s={})=>v("",n,{kind:"quiet square",icon:t,label:e,...s}),nt=(t,e,n)=>v(t,N(e),n),N=t=>async(...e)=>{try{await t(...e)}catch(n){throw n instanceof L&&[404,409].includes(n.status)&&await H(),n}await H()},_t=t=>t.next?v(o("Show more"),()=>t.extend(),{kind:"quiet"}):u;async function Ra(t,e,n=({message:s})=>j(s)){let s=t.currentTarget;if(s.hasAttribute("aria-busy"))return;s.setAttribute("aria-busy","true");let r=t instanceof SubmitEvent?t.submitter:s;try{let a=e();A(),await a}catch(a){if(a instanceof L)n(a);else if(!(a instanceof DOMException&&a.name==="AbortError"))throw a}finally{s.removeAttribute("aria-busy"),r&&ml(r),A()}}var La=40,En=1.6,wl=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function $l(t,{links:e,reach:n}){for(let s of[0,.25,.5,.75,1]){t.footroom=s*La;let{whole:r}=t,a=e.map(({from:c,to:l})=>({from:t.toScreen(c,r),to:t.toScreen(l,r),width:2*n*r.scale})),i=wl.find(c=>!an(Ba(c,t,1),a));if(i)return i}return wl[0]}function Ba({isRight:t,isLow:e},n,s=n.isZoomed?3:1){let[r,a]=[s*La,La];return{x:t?n.width-r:0,y:e?n.height-a:0,width:r,height:a}}var vl=({isRight:t,isLow:e},n,s)=>m`
  <div class="zoom ${t?"right":"left"} ${e?"low":"high"}">
    ${kt("plus",o("Zoom in"),()=>s(En),{repeats:!0})}
    ${n?[kt("minus",o("Zoom out"),()=>s(1/En),{repeats:!0}),kt("maximize",o("Show the whole board"),()=>s(0))]:u}
  </div>
`;var Da=24,Eh=16,Ih=220,bl=["Enter"," "],kl={"+":En,"=":En,"-":1/En,0:0},In=t=>m`<game-board class="board" .scene=${t}></game-board>`,be=t=>document.querySelector("game-board")?.lookAt(t),Ya=class extends HTMLElement{#t=new $s;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=null;#i="";#a=!0;#d=new ResizeObserver(([{contentRect:e}])=>{Object.assign(this.#t,{width:e.width||1,height:e.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),Xc(this,{move:(e,n,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(e,n,this.#t.shot.scale*s),this.#c()},tap:(e,n)=>this.#h(e,n)})}#l=()=>{this.#o.key="",this.#c()};connectedCallback(){this.#d.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#d.disconnect()}set scene(e){(this.#e?.ground!==e.ground||this.#e.chapter!==e.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=e.ground.bounds,this.#e=e;let{names:n,keepClear:s,betterClear:r,openings:a}=e;this.#i=JSON.stringify([n,s,r,a]),this.#c()}lookAt(e){let n=this.#t,s=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>Da;!n.isZoomed||e.every(r=>s(n.toScreen(r)))||this.#y(n.framing(e,n.shot.scale))}#u(){let[{focus:e=[],ground:n},s]=[this.#e,this.#t],r=e.length?s.framing(e,.75*n.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#a=s.width===1}#c(){let[e,n]=[this.#e,this.#t],s=this.#r??=$l(n,e.ground);this.#a&&this.#u();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Ba(s,n)],c=[a.x,a.y].map(w=>Math.round(w/Eh)),l=[r,c,n.width,n.height,this.#i].join();l!==this.#o.key&&(this.#o={key:l,placed:nl(e,n,i)});let d=this.#m(),h=`translate(${st(a)}) scale(${r})`,p=d?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let g=m`
      ${vl(s,n.isZoomed,w=>this.#w(w))}
      <svg
        class="view"
        tabindex="0"
        role=${d?"listbox":"img"}
        aria-label="${e.description} ${p}"
        aria-multiselectable=${d?"true":u}
        aria-activedescendant=${d?`target-${d.id}`:u}
        @keydown=${w=>this.#f(w)}
      >
        <g transform=${h} aria-hidden="true">
          ${pe([e.ground],()=>qc(e))} ${pe([e],()=>e.drawing)}
        </g>
        <g aria-hidden="true">
          ${sl(this.#o.placed,n,e.cityRadius,i)}
        </g>
        <g transform=${h} role="none">
          ${pe([e],()=>this.#p())}
          <g aria-hidden="true">${e.beacon?il(e.beacon):null}</g>
          ${d?E`<path class="cursor" aria-hidden="true" d=${Lt([d])} />`:null}
        </g>
      </svg>
    `;en(g,this)}#p(){return ut(this.#e.targets,({id:e})=>e,e=>E`<circle
        class="target" role="option" id="target-${e.id}"
        aria-label=${e.label} aria-selected=${e.chosen}
        cx=${M(e).x} cy=${M(e).y} r="9"
        @click=${({detail:n})=>n||this.#g(e)}
      />`)}#m(){let{targets:e,names:n}=this.#e,s=n.find(({wanted:r})=>r)?.at??this.#t.shot;return Zc(e,this.#n??s)}#h(e,n){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:l}]=[s.toBoard(e),s.shot],d=Math.max(Da/l,16),h=we(r,p=>{let g=Uc(c,p);return g<d?g:1/0});this.#g(h,h?void 0:this.#$(e)),n&&h&&!i&&l<.75*a.fingerScale&&this.#y(s.moved(e,e,a.fingerScale))}#f(e){if(e.ctrlKey||e.metaKey||e.altKey||e.repeat&&bl.includes(e.key))return;let n=this.#m(),s=n&&Qc(e.key,n,this.#e.targets);if(s)this.#n=M(s),this.#c(),this.lookAt([this.#n]);else if(n&&bl.includes(e.key))this.#g(n);else if(e.key in kl)this.#w(kl[e.key]);else return;e.preventDefault()}#$(e){let n=this.#t.toScreen({x:0,y:0}),s=$e({x:e.x-n.x,y:e.y-n.y},1,1),r=({name:a,box:i})=>Ne(s,[i])||tt(e,this.#t.toScreen(a.at))<Da;return this.#o.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(e,n){e&&(this.#n=M(e)),this.#e.choose?.(e?.id??null,n),A()}#w(e){let n=this.#t,s={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):s;this.#y(n.moved(r,s,n.shot.scale*e))}#y(e){let[n,s]=[this.#t.shot,performance.now()],r=()=>{let a=ws()?1:(performance.now()-s)/Ih,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(e.scale-n.scale);this.#t.shot={...M({from:n,to:e},i),scale:c},this.#c(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",Ya);var ke=t=>t.name.split(": ").at(-1)??t.name;function _e(t,e){let n=t.find(s=>s.key===e);return n?ke(n):e}var _o=(t,{options:e})=>t.maps.find(({key:n})=>n===e.map)?.name??e.map;function Ga(t,e,n){if(e.key==="map")return _o(t,{options:{map:String(n)}});if(typeof n=="boolean")return n?o("Yes"):o("No");let s=e.choice_labels;return n===null?o("No limit"):s?.[String(n)]??String(n)}var Ss=(t,e)=>t.options.map(n=>[n.label,Ga(t,n,e[n.key])]),xe=(t,e)=>m`<li><b>${t}</b> ${e}</li>`;var se=(t,e)=>m`<img class=${e} alt="" src=${vo(`covers/${t}.svg`)} />`;var ja=(t,e)=>m`<div class="shelf">
    ${t.map(n=>Ph(n,!e.some(s=>s.title===n.key)))}
  </div>`;function Ph(t,e){let{key:n,name:s,description:r}=t,a=m`<a class="button ${e?"primary":""}" href="/learn/${n}"
    >${o("Learn to play")}</a
  >`,i=v(o("Play a bot"),()=>xo(t),{kind:e?"":"primary",label:o("Play a bot at {title}",{title:ke(t)})});return m`
    <section class="card title-card" aria-label=${s}>
      ${se(n,"banner")}
      <h2>${s}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${n}">${o("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${o("Rules")}</a>
      </div>
    </section>
  `}async function xo({key:t},e="normal"){await ge();let s=await f("POST /v1/games",{},{title:t,seats:[{kind:"me"},{kind:"bot",level:e}],visibility:"private"});await Z(`/games/${s.id}`)}var Pn=(t,e,n,s,r)=>m`
  <header class="table-bar">
    <a class="button quiet square" href=${t} aria-label=${e}>${I("arrow-left")}</a>
    <h1>${n} <small>${s}</small></h1>
    ${r}
  </header>
`;var ct=60,yt=60*ct,Y=24*yt,Mh=fe==="en"?"en-GB":fe,_l=navigator.languages.find(t=>t.startsWith(fe))??fe,Nh=new Intl.ListFormat(Mh),B=t=>Nh.format(t),To=t=>t.toLocaleString(fe,{style:"percent"});function Os(t){return t>.99?o("over {percent}",{percent:To(.99)}):t<.01?o("under {percent}",{percent:To(.01)}):To(t)}function Ht(t){let e={one:ft("ordinal, one","{place}st",{place:t}),two:ft("ordinal, two","{place}nd",{place:t}),few:ft("ordinal, few","{place}rd",{place:t})},n=new Intl.PluralRules(fe,{type:"ordinal"}).select(t);return e[n]??ft("ordinal, other","{place}th",{place:t})}var Te=[{seconds:Y,name:o("days"),counted:t=>$("{count} day","{count} days",t)},{seconds:yt,name:o("hours"),counted:t=>$("{count} hour","{count} hours",t)},{seconds:ct,name:o("minutes"),counted:t=>$("{count} minute","{count} minutes",t)},{seconds:1,name:o("seconds"),counted:t=>$("{count} second","{count} seconds",t)}];function Jt(t){let e=s=>t===s||t>=(s>ct?2:1)*s,n=Te.find(s=>e(s.seconds))??Te[3];return n.counted(Math.max(0,Math.floor(t/n.seconds)))}var re=t=>(Date.parse(t)-as())/1e3;function zt(t){let e=Math.max(0,re(t)),[n,s,r,a]=[e/Y,e%Y/yt,e%yt/ct,e%ct].map(Math.floor);return n?o("{days}d {hours}h left",{days:n,hours:s}):s?o("{hours}h {minutes}m left",{hours:s,minutes:r}):r?o("{minutes}m {seconds}s left",{minutes:r,seconds:a}):o("{seconds}s left",{seconds:a})}function xt(t){let e=-re(t);return e<ct?o("just now"):o("{time} ago",{time:Jt(e)})}var Q=t=>new Date(t).toLocaleDateString(_l,{dateStyle:"medium"}),Zt=t=>new Date(t).toLocaleString(_l,{dateStyle:"medium",timeStyle:"short"});function ae({bank_seconds:t,increment_seconds:e}){let[n,s]=[t,e].map(Jt);return e?o("{bank}, plus {increment} a turn",{bank:n,increment:s}):o("{bank} for the whole game",{bank:n})}var Wa="guest-",Be=t=>"ABCDEF"[t],Bt=t=>m`<span class="badge seat-${t}">${Be(t)}</span>`;function U(t,e,{hasBadge:n=!1}={}){let{username:s,bot_level:r}=t.seats[e];if(e===t.you)return o("You");if(s)return s;if(!r)return o("Open seat");let a=t.seats.filter(c=>!c.username&&c.bot_level===r),i=Mn(r);return a.length>1&&!n?o("{bot} {letter}",{bot:i,letter:Be(e)}):i}var Mn=t=>({easy:o("Easy bot"),normal:o("Normal bot"),expert:o("Expert bot")})[t]??o("Bot"),Ft=({status:t})=>({resigned:o("resigned"),forfeited:o("forfeited")})[t],So=t=>t.startsWith(Wa)?m`<small>${Wa}</small>${t.slice(Wa.length)}`:t,ie=(t,e)=>B(e.map(n=>U(t,n))),Dt=(t,e)=>m`<span class="seat-label"
    >${Bt(e)}<bdi>${So(U(t,e,{hasBadge:!0}))}</bdi></span
  >`,De=({status:t,seats:e})=>t==="open"&&e.some(n=>n.status==="invited"&&n.account_id===_()?.id),Nn=({away_until:t})=>t&&re(t)>0?t:null;function As({seats:t}){let e=t.flatMap(({username:s,account_id:r})=>s&&r!==_()?.id?s:[]),n=t.flatMap(({username:s,bot_level:r})=>!s&&r?r:[]);return B([...e,...n.length>1?[$("{count} bot","{count} bots",n.length)]:n.map(Mn)])}var Cn=(t,e,n,s)=>m`
  <ul class="players of-${t.seats.length}" aria-label=${o("Players")}>
    ${t.seats.map(r=>{let a=n.includes(r.seat);return m`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===t.you?"me":""}"
        >
          ${Bt(r.seat)}
          <span class="who">
            <bdi>${So(U(t,r.seat,{hasBadge:!0}))}</bdi>
            ${a?m`<span class="unseen">${o("to play")}</span>`:u}
            ${Ch(r)}
          </span>
          <span class="figures">${s.figures(t,e,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function Ch(t){return Ft(t)?m`${I("flag")}<span class="unseen">${Ft(t)}</span>`:Nn(t)?m`${I("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:u}var Rh={last_train:o("A player placed their last train."),max_rounds:o("That was the last round."),out_of_points:o("A player ran out of points."),sixth_ticket:o("A player completed six tickets."),stalemate:o("No more routes were being claimed.")},Lh={agreed:o("The players agreed to cancel it."),annulled:o("An admin annulled it."),called_off:o("It was called off."),declined:o("An invitation was declined."),expired:o("Its seats were not taken in time."),ladder_deleted:o("Its ladder was removed."),unplayed:o("It was ended before anyone still in it had moved.")};function Rn(t){let{result:e,you:n}=t;if(t.annulled)return o("Annulled");if(!e)return o("Cancelled");let s=e.ranks.flatMap((r,a)=>r===1?a:[]);return s.length===e.ranks.length?o("A draw"):n!==null&&s.includes(n)?s.length>1?o("A shared win"):o("You won"):$("{names} won","{names} won",s.length,{names:ie(t,s)})}function xl(t,e){return e==="players_left"?Bh(t):e!=="adjudicated"?Rh[e]:t.ladder_id?o("The season's close or an admin ended the game early, so the scores stood as they were."):o("An admin ended the game early, so the scores stood as they were.")}function Tl({annulled:t,annulled_reason:e,cancel_reason:n,ladder_id:s,seats:r}){if(e!==null)return o("Its result was struck out: {reason}",{reason:e});let a=Lh[n??""]??"";return s&&r.some(Ft)&&!t&&n!=="ladder_deleted"?`${a} ${o("Whoever had left it still takes a loss.")}`:a}function Bh(t){return t.seats.filter(Ft).map(({seat:n,status:s})=>{let r=U(t,n);return s==="resigned"?n===t.you?o("You resigned."):o("{name} resigned.",{name:r}):n===t.you?o("You forfeited on time."):o("{name} forfeited on time.",{name:r})}).join(" ")}function Es(t,e,n,s){let r=[],a;for(let i of e){let{seq:c,seat:l,version:d}=i;if(i.type==="turns_taken_back")for(let g of r)g.isUndone||=g.isTurn&&g.events[0].version>i.data.to_version;let h=Yh(i,t),p=h?Sl(U(t,l??0),h):Gh(i,t)??n.milestone(s,i,t);p?r.push({seq:c,seat:h?l:null,text:p,events:[i]}):a?.seat===l&&a.events[0].version===d?a.events.push(i):l!==null&&r.push(a={seq:c,seat:l,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(s,i.events);c.length&&(i.text=Sl(Dh(t,i.events[0]),B(c)))}return r.filter(({text:i})=>i)}var Ha=t=>t.by==="player"&&!t.planned,Sl=(t,e)=>ft("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:t,deed:e});function Dh(t,{seat:e,by:n,planned:s}){let r=U(t,e??0);if(s)return o("Your plan");let{username:a,status:i}=t.seats[e??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?e===t.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function Yh(t,{time_outs_to_forfeit:e}){switch(t.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:t.data.time_outs,limit:e});case"resigned":return o("resigned");case"forfeited":return o("forfeited on time");case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function Gh(t,e){switch(t.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:Rn(e)});case"game_cancelled":return o("The game was cancelled.");default:return}}var jh=900,Wh=38,Hh=3e3,Ln=class{#t=new Map;#e={key:"",story:[]};constructor(e,n,s){this.shown=e,this.client=n,this.map=s}get story(){let{game:e,events:n}=this.shown,s=`${n.length} ${e.last_event_seq}`;if(s!==this.#e.key){let r=n.filter(({seq:a})=>a<=e.last_event_seq);this.#e={key:s,story:Es(e,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:e,events:n}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!e)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===e.seat&&Ha(c.events[0]),a=n.findLast(c=>c.seq===e.last_turn_seq&&Ha(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:e}=this;return this.#n(e),e.flatMap(({seq:n,events:s})=>s.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(e){let{lines:n}=this;this.#n(n);let s=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return m`
      <button class="ticker" ?disabled=${!e} @click=${e}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?rt(r.seq,m`<span class="line ${r.text.length>Wh?"long":""}">
                  ${r.seat===null?u:Bt(r.seat)}<span>${r.text}</span>
                </span>`):u}
        ${e&&s.length>1?m`<small>${$("+{count} more","+{count} more",s.length-1)}</small>`:u}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>m`<span>${a} </span>`)}
      </p>
    `}#n(e){let n=e.filter(({seq:i})=>!this.#t.has(i)),s=ws()?0:Math.min(jh,Hh/e.length),r=performance.now(),a=Math.max(r-s,...e.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(A,a-r+1)}};var Is={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},Fh="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",Uh="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",qh="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",Ol={red:t=>$("{count} red","{count} red",t),yellow:t=>$("{count} yellow","{count} yellow",t),green:t=>$("{count} green","{count} green",t),blue:t=>$("{count} blue","{count} blue",t),black:t=>$("{count} black","{count} black",t),white:t=>$("{count} white","{count} white",t),grey:t=>$("{count} of any colour","{count} of any one colour",t),locomotive:t=>$("{count} locomotive","{count} locomotives",t)},Ps={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},Mt=({options:t},e)=>e.grey&&t.title==="first-journey"&&t.grey_routes?"grey":e.colour,Al=t=>Object.keys(Ol).filter(e=>t[e]),Qt=t=>B(Al(t).map(e=>Ol[e](t[e]))),Ms=t=>Object.fromEntries(t.map(e=>[e,t.filter(n=>n===e).length])),Fa=(t,e={})=>ut(Al(t),n=>`${n} ${t[n]}`,n=>m`
      <span
        class="train-card hue-${n} ${t[n]>1?"pile":""} ${e[n]?"drawn":""}"
      >
        <b>${t[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?Uh:Fh} />
          <path class="wheels" d=${qh} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Is[n]} />
        </svg>
        ${e[n]?m`<small>+${e[n]}</small>`:u}
      </span>
    `);function Ns(t,e){let n=Qt(t);return m`
    <div
      class="hand"
      role="img"
      aria-label=${n?o("Cards: {cards}",{cards:n}):o("No cards")}
    >
      ${n?Fa(t,e):m`<small>${o("No cards")}</small>`}
    </div>
  `}var Cs=(t,e)=>m`
  <span class="pips hue-${t}">
    ${Array.from({length:e},()=>m`<svg viewBox="-7 -6 14 12"><path d=${Is[t]??""} /></svg>`)}
  </span>
`;var Vh=330,Kh=.66;function Rs(t,e,n){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:Me(e(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,l]=innerHeight>innerWidth?[(innerHeight-Vh)/innerWidth,t.upright]:[innerHeight/(Kh*innerWidth),t.wide],d=Math.round(10*it(c*a.width/a.height||1,1,l))/10;return i.has(d)||i.set(d,n(r,d)),i.get(d)}}var Bn=13,Se=14,El=Se/2+.75,Jh=150,zh=52,Ua=class{constructor(e,n){let s=Jh/Zh(e),r={x:s,y:s*n};this.map=e,this.cities=e.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=Oo(this.cities),this.ticketById=Oo(e.tickets);let a=e.routes.filter(({id:c,twin:l})=>!l||c<l),i=Oo(e.routes);this.tracks=a.flatMap(c=>{let l=c.between.map(y=>this.cityById[y]),d={from:l[0].at,to:l[1].at},[h,p]=l.map(y=>this.#t(c,y,a)),g=Math.max(0,1-h-p-zh*c.length/tt(d.from,d.to)),w={from:M(d,h+g/2),to:M(d,1-p-g/2)};return(c.twin?[c,i[c.twin]]:[c]).map((y,k)=>{let{from:S,to:b}=Qh(w,c.twin?2*k-1:0);return{...y,name:this.nameOf(y),from:S,to:b,course:[d.from,S,b,d.to]}})}),this.trackById=Oo(this.tracks),this.ground={bounds:Me(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:e}){let[n,s]=e.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:n,other:s})}ticketName=e=>this.nameOf(this.ticketById[e]);#t(e,n,s){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=s.filter(i=>i!==e&&i.between.includes(n.id)).map(i=>{let c=Kt(n.at,r(i))-Kt(n.at,r(e)),l=Math.acos(Math.cos(c*Math.PI/180));return El*(2+ +!!e.twin+ +!!i.twin)/2/Math.tan(Math.max(l,.1)/2)});return Math.min(.3,Math.max(1.3*Bn,...a)/tt(n.at,r(e)))}},Xt=Rs({upright:1.7,wide:1.3},t=>t.cities,(t,e)=>new Ua(t,e)),Oo=t=>Object.fromEntries(t.map(e=>[e.id,e]));function Zh({cities:t,routes:e}){let n=Oo(t),s=e.map(({between:r})=>tt(n[r[0]],n[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function Qh({from:t,to:e},n){let s=n*El/tt(t,e),[r,a]=[s*(t.y-e.y),s*(e.x-t.x)];return{from:{x:t.x+r,y:t.y+a},to:{x:e.x+r,y:e.y+a}}}var qa=o("Press Claim."),Il={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),qa],[o("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),qa],[o("And your red card reaches New Orleans."),qa],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:t=>t.flatMap(e=>e.type==="claim_route"?e.route:[])};var Xh=60;function Ut(t,e,n=""){let{game:s,guidance:r}=t,a=t.isMyTurn?t.mySeat:s.seats[s.waiting_on[0]],i=t.hintAwaitedAt===s.version&&!t.isSending;return m`
    <div class="prompt ${t.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${t.isSending?o("Sending your turn…"):e}</strong>
        <span>${r??(i?o("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?ep(a.deadline,tp(s,a)):u}
    </div>
  `}var tp=(t,{seat:e,time_outs:n})=>e===t.you&&n>0&&n+1===t.time_outs_to_forfeit,ep=(t,e)=>m`
  <span class="deadline ${e||re(t)<Xh?"urgent":""}">
    ${I("clock")}${e?o("{time}, or you forfeit",{time:zt(t)}):zt(t)}
  </span>
`;function Dn(t){let{game:e}=t;if(e.status!=="running")return u;if(!e.waiting_on.length)return Ut(t,o("Scoring…"));let s=e.waiting_on.length===1&&e.waiting_on[0]===e.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:ie(e,e.waiting_on.filter(r=>r!==e.you))});return Ut(t,s,np(t))}function np({game:t,mySeat:e,isPlaying:n,plannedSteps:{length:s}}){let r=Nn(t.seats[t.waiting_on[0]]);return r?o("On vacation until {date}.",{date:Q(r)}):e?n?s?$("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var Ye=(t,e,n,s="primary")=>rt(e,v(e,()=>t.sendTurn(n),{kind:s,disabled:t.isBusy||!n.length})),At=(t,e,n,s)=>rt(e,v(m`<span>${e}</span>`,n,{kind:"quiet tool",icon:t,...s})),Va=t=>z.gamesAwaitingMe().filter(({id:e})=>e!==t.id);function Ao({game:t,guidance:e}){let[n]=Va(t);return!n||e!==null?u:m`<a class="button primary" href="/games/${n.id}">
    ${o("Next game")} ${I("arrow-right")}
  </a>`}var Pl=t=>Te.find(e=>t%e.seconds===0)??Te[3];function Ka(t,e,n){let s=Te.find(r=>r.seconds<=Math.min(e,t||e))??Te[3];return s.counted(n(100*t/s.seconds)/100)}var Ml=o("Fill this in."),op={bot_account:o("That account is a program, and the settings keep programs out."),cannot_substitute:o("That player cannot take this place. Choose a person with no part in it."),control_character:o("This holds a hidden character. Type it afresh instead of pasting it."),guest_account:o("That player is a guest, and must sign up first."),guest_name:o("Names that begin like a guest's are kept for guests. Choose another."),house_bot:o("That is a house bot, which takes no invitations."),member_busy:o("That member has as many games running as anyone can."),member_paused:o("That member is paused."),missing:Ml,mixed_directions:o("Begin a right-to-left word with a letter, and keep it to one direction."),named_twice:o("That player already has a seat in this game."),no_such_account:o("Nobody has that username. Check its spelling."),no_such_member:o("No member has that username."),nobody_chosen:o("Choose a player."),not_a_name:o("Use letters or digits. Spaces and . _ - ' may go with them."),not_a_number:o("Enter a number."),not_a_url:o("Enter a whole address, such as https://example.org/hook."),not_an_email:o("Enter an email address, such as ada@example.org."),not_at_the_table:o("A player whom you chose has withdrawn, or is no longer at this table."),not_playing:o("A bot plays that seat now."),not_public:o("That address is on a private network. Use a public one, or ask the host."),not_whole:o("Enter a whole number."),only_bots:o("At least one of the players must be a person."),password_needed:o("Your password is needed. Load the page again to enter it."),takes_no_invitations:o("That player does not take invitations from you."),username_taken:o("That name is taken, or looks too like one that is. Choose another."),wrong_password:o("That is not your password.")},sp=0;function Nl(t){let n=[...t.querySelectorAll("input")].map(s=>[s.name,rp(s)]);return Object.fromEntries(n.filter(([,s])=>s))}function rp(t){let{validity:e,type:n,value:s,dataset:r}=t;if(e.badInput&&n==="number")return{code:"not_a_number"};let a=t.closest("fieldset[data-required]");if(a&&!a.querySelector(":checked"))return{code:"wrong_length",minimum:1};if(e.valueMissing)return{code:"missing"};if(e.tooShort)return{code:"wrong_length",minimum:t.minLength};if(e.typeMismatch)return{code:n==="url"?"not_a_url":"not_an_email"};if(n!=="number"||!s)return null;let[i,c]=[r.least??t.min,r.most??t.max].map(d=>d?Number(d):null),l=Number(s)*(Cl(t)??1);return l<(i??-1/0)||l>(c??1/0)?{code:"out_of_range",minimum:i,maximum:c}:e.stepMismatch?{code:"not_whole"}:null}function Cl(t){let e=t?.closest(".duration")?.querySelector("select");return e?Number(e.value):null}function ap({code:t,minimum:e,maximum:n},s){return t==="out_of_range"?ip(e,n,Cl(s)):t==="wrong_length"?cp(e??0,n,s):t==="wrong_table_size"?$("This map seats at most {count} player.","This map seats at most {count} players.",n??0):op[t]??o("This cannot be accepted. Check it, or load the page again.")}function ip(t,e,n){let s=n?Ka(t??0,n,Math.ceil):t??0,r=n?Ka(e??0,n,Math.floor):e??0;return e==null?o("Enter at least {least}.",{least:s}):t==null?o("Enter at most {most}.",{most:r}):o("Enter from {least} to {most}.",{least:s,most:r})}function cp(t,e,n){if(n?.type==="checkbox")return o("Tick at least one.");let s=n?.type==="password"?n.value:n?.value.trim()??"";return e&&s&&[...s].length>=t?$("Use at most {count} character.","Use at most {count} characters.",e):t>1?$("Use at least {count} character.","Use at least {count} characters.",t):Ml}function Ls(t,e,n=""){t.querySelectorAll("[aria-invalid]").forEach(Ja);let[s,r]=[document.createElement("span"),n?[n]:[]];s.className="unseen";for(let[i,c]of Object.entries(e)){let l=t.querySelector(`[name="${CSS.escape(i)}"]`),d=ap(c,l),h=l&&Rl(l);if(!l||!h){r.push(d);continue}let p=h.querySelector("legend, .label")?.textContent??"";s.append(o("{label}: {why}",{label:p,why:d})," "),lp(l,h,d)}let a=t.querySelector(".problem");a.replaceChildren(...r.length?[r.join(" ")]:[]),s.hasChildNodes()&&a.append(s),a.classList.toggle("unseen",!r.length),t.querySelector("[aria-invalid]")?.focus()}function lp(t,e,n){let s=e.querySelector(".fault");s.id||=`fault-${++sp}`,s.textContent=n,t.setAttribute("aria-invalid","true"),t.setAttribute("aria-describedby",s.id),t.closest("details")?.setAttribute("open","")}function Ja(t){let e=Rl(t);e?.querySelector(".fault")?.replaceChildren();for(let n of e?.querySelectorAll("[aria-invalid]")??[])n.removeAttribute("aria-invalid"),n.removeAttribute("aria-describedby")}var Rl=t=>t.closest(".field");var Ll=8,za=class{constructor(e){this.data=new FormData(e);let n=s=>JSON.stringify([...s]);this.clear=()=>{n(new FormData(e))===n(this.data)&&e.reset()}}exact=e=>String(this.data.get(e)??"");text=e=>this.exact(e).trim();number=e=>Number(this.text(e));seconds=e=>this.text(e)?Math.round(this.number(e)*this.number(`${e}:unit`)):null;isOn=e=>this.data.has(e);all=e=>this.data.getAll(e).map(String)};function G(t,e,n,s={}){let{kind:r="",button:a="primary",beside:i,isCheckedByServer:c}=s;function l(h){h.preventDefault();let p=h.currentTarget,g=c?{}:Nl(p);Ls(p,g),!Object.keys(g).length&&Ra(h,()=>n(new za(p)),w=>mp(p,w))}return m`
    <form class="form ${r}" novalidate @submit=${l} @input=${({target:h})=>Ja(h)}>
      ${t}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${a}">${e}</button>${i}</div>
    </form>
  `}function mp(t,{code:e,faults:n,message:s}){if(!t.isConnected)return j(s);if(e==="username_taken")return Ls(t,{username:{code:e}});Ls(t,n,Object.keys(n).length?"":s)}var Za=t=>m`<small class="fault"></small>${t?m`<small>${t}</small>`:u}`,Qa=(t,e,n)=>m`
  <div class="field">
    <label><span class="label">${t}</span>${e}</label>
    ${Za(n)}
  </div>
`;function q(t,e,n={}){let s=m`<input
    name=${e}
    type=${n.type??"text"}
    value=${n.value??u}
    .value=${String(n.value??"")}
    ?required=${!n.optional}
    autocomplete=${n.autocomplete??"off"}
    autocapitalize=${e.includes("username")?"none":u}
    min=${n.min??u}
    max=${n.max??u}
    minlength=${n.minLength??u}
  />`;return Qa(t,s,n.hint)}function ce(t,e,{value:n,units:s,min:r,max:a,hint:i,optional:c}){let l=n?Pl(n).seconds:s[0],d=Te.filter(({seconds:p})=>p===l||s.includes(p)),h=m`
    <label>
      <span class="label">${t}</span>
      <input
        name=${e}
        type="number"
        step="any"
        inputmode="decimal"
        value=${n==null?u:n/l}
        ?required=${!c}
        data-least=${r}
        data-most=${a}
      />
    </label>
    <select name="${e}:unit" aria-label=${o("{label}: unit",{label:t})}>
      ${d.map(({seconds:p,name:g})=>Bl(p,g,p===l))}
    </select>
  `;return m`<div class="field duration">${rt(n,h)}${Za(i)}</div>`}var Bs=(t,e,n)=>Qa(t,m`<textarea name=${e} rows="3" .defaultValue=${n} .value=${n}></textarea>`);function pt(t,e,n,{value:s,hint:r,onChange:a}={}){let c=m`<select name=${e} @change=${({target:l})=>a?.(l.value)}>
    ${n.map(([l,d])=>Bl(l,d,l===s))}
  </select>`;return Qa(t,c,r)}var Bl=(t,e,n)=>m`<option value=${t} .selected=${n}>${e}</option>`,lt=(t,e,{on:n=!1,value:s="on",hint:r}={})=>m`
  <label class="tick">
    <input type="checkbox" name=${e} value=${s} ?checked=${n} .checked=${n} />
    <span><span class="label">${t}</span>${r?m`<small>${r}</small>`:u}</span>
  </label>
`,Dl=(t,e)=>m`
  <fieldset class="field" data-required>
    <legend>${t}</legend>
    ${e}${Za()}
  </fieldset>
`,Ge=(t,e=o("Password"),n="password")=>q(e,n,{type:"password",autocomplete:`${t}-password`,...t==="new"&&{minLength:Ll,hint:$("At least {count} character.","At least {count} characters.",Ll)}});function Yn(t,e){let n=({target:r})=>r.select(),s=async()=>{try{await navigator.clipboard.writeText(e),j(o("Copied."))}catch{j(o("This browser does not allow copying here. Select the text, and copy it yourself."))}};return m`
    <div class="copyable">
      <input readonly aria-label=${t} .value=${e} @focus=${n} />
      ${v(o("Copy"),s,{icon:"copy"})}
    </div>
  `}async function Gn(t,e){let n=document.createElement("a");n.href=URL.createObjectURL(await(await t).blob()),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}ee(()=>document.querySelectorAll("dialog").forEach(t=>t.close()));function R({title:t,text:e,yes:n,fields:s,kind:r="danger"},a){let i=Yl(t,c=>{let l=async h=>{await a(h),c()},d={button:r,beside:v(o("Go back"),c)};return G([m`<p>${e}</p>`,s],n,l,d)});s||[...i.querySelectorAll("button")].at(-1)?.focus()}var Ds=(t,e)=>Yl(t,n=>m`
      <p>${o("Copy it now. It is not shown again.")}</p>
      ${Yn(t,e)}
      <div class="actions">${v(o("Done"),n,{kind:"primary"})}</div>
    `);function Yl(t,e){let n=document.body.appendChild(document.createElement("dialog")),s=()=>n.close();return n.setAttribute("aria-label",t),n.addEventListener("close",()=>{Re(s),n.remove(),document.activeElement===document.body&&ia()}),en(m`<div class="stack">
      <h2>${t}</h2>
      ${e(s)}
    </div>`,n),n.showModal(),ln(s),n}var jn=async(t,e)=>t.accept(await e),Gl=t=>t.isPlaying?[up(t),dp(t)]:u,Ys=(t,e,n)=>m`
  <section class="note compact" aria-label=${t}>
    <span role="status">${e}</span>${n}
  </section>
`,mn=(t,e,n)=>v(e,n,{kind:"small",disabled:t.isBusy});function dp(t){let{game:e,where:n}=t;if(!e.take_back)return u;let{seat:s,agreed:r}=e.take_back,a=()=>jn(t,f("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:e.version,seat:s},c=()=>jn(t,f("POST /v1/games/{game_id}/take-back",n,i)),l=U(e,s);return s===e.you?Ys(o("Take-back"),o("You have asked to take your turn back."),mn(t,o("Withdraw"),a)):r.includes(e.you??-1)?Ys(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:l}),mn(t,o("Decline"),a)):Ys(o("Take-back"),o("{name} asks to take a turn back.",{name:l}),[mn(t,o("Agree"),c),mn(t,o("Decline"),a)])}function je(t){let{game:e,where:n}=t;if(!e.can_take_back||e.take_back)return u;let s=()=>jn(t,f("POST /v1/games/{game_id}/take-back",n,{version:e.version,seat:t.mySeat?.seat}));return At("rotate-ccw",o("Take back"),s,{disabled:t.isBusy})}function up(t){let{game:e,where:n}=t,s=e.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return u;let r=()=>jn(t,f("DELETE /v1/games/{game_id}/cancel",n)),a=()=>jn(t,f("POST /v1/games/{game_id}/cancel/decline",n));return Ys(o("Offer to cancel"),t.mySeat?.wants_to_cancel?o("You have offered to cancel this game."):$("{names} offered to cancel this game.","{names} offered to cancel this game.",s.length,{names:ie(e,s)}),t.mySeat?.wants_to_cancel?mn(t,o("Withdraw"),r):[mn(t,o("Agree"),()=>Wl(t,!0)),mn(t,o("Decline"),a)])}function jl(t,e){let{ladder_id:n,seats:s}=t.game;return n&&s.some(({bot_level:a,status:i})=>a&&i==="playing")||s.some(a=>a.wants_to_cancel)?u:v(t.hasCompany?o("Offer to cancel"):o("Cancel this game"),()=>Wl(t,!1,e))}function Wl(t,e,n=()=>{}){let s=t.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");R({title:o("Cancel this game?"),text:s,yes:o("Cancel the game")},async()=>{await jn(t,f("POST /v1/games/{game_id}/cancel",t.where,{only_to_agree:e})),n()})}var Wn=class{constructor(e,n){this.shown=e,this.dealNow=n,e.signal.addEventListener("abort",()=>Re(this.#o)),this.isOpen&&ln(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(e){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:e,isOpen:!0})}button(){let{plan:e,isPlaying:n,guidance:s}=this.shown;if(!n||s!==null||this.dealNow()===null)return u;let r=this.#t?o("Resume plan"):e.status==="active"?o("Change plan"):o("Plan");return At("route",r,this.#e)}controls(e,n,s,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!s.length&&this.shown.plan.status!=="none",c=r&&s.length>0&&this.shown.isMyTurn&&!a,l=async()=>{await this.shown.setPlan(s),this.#s()};return[Ut(this.shown,e,c?o("Saving it plays this turn at once, and the rest as your turns come."):n),[At("arrow-left",o("Back"),this.#o),At("undo-2",o("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),At("x",o("Discard"),this.#s),v(i?o("Delete plan"):o("Save plan"),l,{kind:"primary push",disabled:!r||!s.length&&!i})]]}stoppedNote(e){let{plan:n,isMyTurn:s}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!s||this.isOpen)return u;let r=n.steps[n.index??-1],a=r&&e(r,n.rule??"")||da(n);return m`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${v(o("Mend it"),this.#e,{kind:"small"})}
      ${v(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let e=this.shown.drafts.get("plan");return this.shown.isPlaying&&e&&e.deal===this.dealNow()?e:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,ln(this.#o)};get#n(){let{steps:e,rule:n}=this.shown.plan;return n==="round_over"?[]:e}#o=()=>{let e=this.#t,n=e&&JSON.stringify(e.steps)!==JSON.stringify(this.#n);this.#r(n?{...e,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(e){this.shown.drafts.set("plan",e),this.shown.settle(),Re(this.#o),A()}};var hp=3,pp={west:ft("west, in one letter","W"),east:ft("east, in one letter","E")};function Hl(t,e){let n=Math.max(1,tt(t.from,t.to)/t.length-hp);return Array.from({length:t.length},(s,r)=>{let a=M(t,(r+.5)/t.length);return E`<g transform="translate(${st(a)})">${e(n,Kt(t.from,t.to))}</g>`})}var dn=(t,e)=>E`<path class=${t} d=${e.map(({course:n})=>_a(n)).join("")} />`;function Fl(t,e,n){let s=n?Se+1:Se-4;return E`<g class="route hue-${e} ${n?"wanted":""}">${Hl(t,(a,i)=>E`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${Is[e]??""} transform="scale(${s/14})" />
  `)}</g>`}function Ul(t,e,n){let s=n?Se+3:Se-1,r=(a,i)=>E`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${Be(e)}</text>
  `;return E`<g class="trains seat-${e} ${n?"mine":""}">${dn("line",[t])}${Hl(t,r)}</g>`}var ql=({at:t,coast:e},{isWanted:n,numbers:s,showsCoast:r})=>E`
  <g class="station ${n?"wanted":""} ${r&&e?"coast":""}" transform="translate(${st(t)})">
    <g>
      <circle r=${n?Bn+4:Bn-(r&&e?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&e?pp[e]:"")}</text>
    </g>
  </g>
`;function Vl(t,e){let n=e,s=t.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=_a(s);return E`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function Kl(t,e){let n=Jl(t,e);return s=>n.get(s)?.cost??1/0}function Gs(t,e,n){let s=Jl(e,n);if(!s.has(t))return null;let r=[];for(let a=s.get(t);a?.step;a=s.get(a.from))r.push(a.step);return r}function Jl(t,e){let n=new Map,s=[[{place:t,from:t}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:l}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:l});for(let d of e(i)){let h=d.between[d.between[0]===i?1:0];(s[r+d.cost]??=[]).push({place:h,from:i,step:d})}}return n}var un=(t,e)=>t.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>e?.includes(n)??!0).sort((n,s)=>(n.cards.locomotive??0)-(s.cards.locomotive??0)),qt=({claims:t},e)=>t.find(({route:n})=>n===e)?.seat,Eo=(t,e,{id:n,twin:s,length:r})=>qt(t,n)===void 0&&qt(t,s)!==(e??-1)&&r<=(t.trains_left[e??-1]??1/0);function Xa({locomotive:t=0,...e},n){return t+(n==="grey"?Math.max(0,...Object.values(e)):e[n]??0)}function Hn(t,e,n){let[s,{you:r}]=[qt(e,n.id),t];if(s===r)return o("It is yours.");if(s!==void 0)return o("Claimed by {name}.",{name:U(t,s)});if(qt(e,n.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!Eo(e,r,n))return $("You have only {count} train left.","You have only {count} trains left.",e.trains_left[r]);let a=Mt(t,n),i=Qt({[a]:n.length});if(un(t,[n.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=n.length-Xa(e.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var hn="coast to coast",gp=20,ti=({options:t})=>t.title==="first-journey"&&t.coast_to_coast!=="off";function zl({cities:t},e,{coast_bonus:n}){let{you:s,options:r}=e,a=["west","east"].every(c=>t.some(({coast:l})=>l===c));return s===null||!ti(e)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?n.includes(!0):n[s])}function Fn(t,e,n,{seat:s,hand:r},a){let i=({id:d})=>qt(n,d)===s,c=t.tracks.flatMap(d=>{let{between:h,length:p}=d;if(i(d))return{between:h,cost:0,track:d};let g=Mt(e,d),w=2*Math.max(0,p-Xa(r,g))+(g==="grey"?1:2);return Eo(n,s,d)?{between:h,cost:gp*p+w,track:d}:[]}),l=t.cities.flatMap(({id:d,coast:h})=>h?{between:[d,` ${h}`],cost:0}:[]);return a.map(d=>{let h=d===hn,p=h?[...c,...l]:c,[g,w]=h?[" west"," east"]:t.ticketById[d].between,y=Gs(g,w,x=>p.filter(({between:F})=>F.includes(x))),k=(y??[]).flatMap(x=>x.track??[]),S=k.filter(x=>!i(x)),b=S.reduce((x,{length:F})=>x+F,0),P=h?[y?.at(0),y?.at(-1)].flatMap(x=>x?.between[0]??[]):[g,w];return{id:d,name:h?o("Coast to coast"):t.ticketName(d),ends:P.map(x=>t.cityById[x]),way:k,needed:S,trains:y&&b<=n.trains_left[s??0]?b:1/0}})}var js=t=>t.toSorted((e,n)=>e.trains-n.trains||0);var ei={mine:2600,coast:3800,theirs:1800},yp=14,Ws=class{#t=[];#e=0;constructor(e,n){this.shown=e,this.map=n,this.#e=e.game.last_event_seq}get#n(){let{events:e,game:n}=this.shown;for(let i of e.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,hn);let[s]=this.#t;if(!s)return;let r=n.state,[a]=Fn(Xt(this.map),n,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===n.you,name:U(n,s.seat)}}line(){let e=this.#n;return e?.goal.way.length?rt(e.key,Vl(e.goal.way,e.goal.ends[0].id)):u}view(){let e=this.#n;return m`<div class="celebration" role="status">
      ${e?rt(e.key,wp(e)):u}
    </div>`}#o(e,n){e!==null&&this.#t.push({seat:e,id:n})===1&&this.#s()}#s(){let[{seat:e,id:n}]=this.#t,s=n===hn?ei.coast:ei.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),A()},e===this.shown.game.you?s:ei.theirs)}};function wp({goal:t,isMine:e,name:n}){let s=t.id===hn,[r,a]=t.ends.map(l=>l.name),i=s?o("Coast to coast!"):o("Ticket complete!"),c=s?o("{name} joined the coasts",{name:n}):o("{name} completed a ticket",{name:n});return m`
    <div class="party ${e?"mine":""} ${s?"coast":""}">
      ${Array.from({length:e?yp:0},()=>m`<i></i>`)}
      <p>
        ${I(s?"flag":"ticket")}<strong>${e?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var $p=400;function Io(t,e){if(!t.game.allows_hints)return u;let n=()=>JSON.stringify([t.staged,t.drafts.get("plan")]),s=async()=>{let r=n();t.hintAwaitedAt=t.game.version;let a=await vp(t).finally(()=>t.hintAwaitedAt=null);if(a.version!==t.game.version||t.isSending)return;if(!a.actions)throw new L({status:500,detail:o("The coach is stuck. Ask again.")});if(n()!==r)return j(o("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;e(a.actions,i===null?"":o("Your chance to win: {chance}.",{chance:Os(i)})),t.settle()};return At("lightbulb",o("Hint"),s)}async function vp(t){let e=await f("POST /v1/games/{game_id}/hints",t.where);for(;e.status==="pending"&&e.version===t.game.version;){await vt($p),t.signal.throwIfAborted();let n={...t.where,hint_id:e.id};e=await f("GET /v1/games/{game_id}/hints/{hint_id}",n)}return e}var bp=5,kp={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function Zl(t,e,n,s){let r=l=>t.game.legal_actions.filter(d=>d.type===l),a=(l,d,h="")=>r(l).length?Ye(t,d,r(l),`wraps ${h}`):u,i=()=>R(kp,()=>t.sendTurn(r("swap_tickets"))),c=n?o("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:n.name}):un(t.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[Ut(t,o("Your turn"),e.staged.remark||c),m`
      ${Io(t,e.followHint)} ${s} ${je(t)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?v(o("Swap tickets"),i,{kind:"wraps",disabled:t.isBusy}):u}
        ${a("draw_cards",o("Draw cards"),n?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function Ql(t,e,n){let{game:s}=t,{claim:r,ways:a}=e,i=Hn(s,s.state,n),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("To take the route beside it, tap the cards below.")}`:i;return[Ut(t,n.name,e.staged.remark||c),[At("arrow-left",o("Back"),()=>e.pickRoute(null)),a.length?Ye(t,o("Claim"),r?[r]:[],"primary push"):u]]}function Xl(t,e){let{ways:n,claim:s,layout:r,track:a}=e,i=n.some(({route:l})=>l!==a?.id),c=n.map(l=>{let d=r.trackById[l.route],h=Mt(t,d),p=m`<span>${Fa(l.cards)}</span
      >${i?Cs(h,d.length):u}`;return v(p,()=>e.pickWay(l),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:Qt(l.cards),route:Ps[h]}),pressed:l===s})});return m`<div class="payments" role="group" aria-label=${o("Ways to pay")}>
    ${n.length<bp?m`<small>${o("Pay with")}</small>`:u}${c}
  </div>`}function tm(t,e){let{kept:n,staged:s}=e,r=$("Keep {count} ticket","Keep {count} tickets",n.length);return[Ut(t,o("Keep at least one ticket"),s.remark||o("One that you never complete costs nothing.")),[Io(t,e.followHint),Ye(t,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var em=(t,e)=>e.flatMap(n=>_p(Xt(t),n)??[]);function _p({trackById:t,ticketName:e},n){switch(n.type){case"cards_drawn":return n.data.cards?o("drew {cards}",{cards:Qt(Ms(n.data.cards))}):$("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return o("claimed {route}",{route:t[n.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:e(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&o("got the ticket {ticket}",{ticket:e(n.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var nm=(t,{type:e})=>e==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function Hs(t,[e]){let{trackById:n,ticketName:s}=Xt(t);switch(e.type){case"claim_route":return o("claiming {route} with {cards}",{route:n[e.route].name,cards:Qt(e.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:B(e.tickets.map(s))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var Fs=class{constructor(e,n){this.shown=e,this.layout=n,this.staged=e.staged??{},this.offered=e.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:e,shown:n}=this;return e?[e.id,e.twin].flatMap(s=>un(n.game,[s])):[]}get claim(){let e=this.ways.filter(({route:n})=>n===this.staged.route);return e.find(({cards:n})=>Qt(n)===this.staged.cards)??e.at(0)}get kept(){return this.offered.filter((e,n)=>this.isKept(n))}isKept=e=>!this.staged.dropped?.includes(e);pickRoute(e){this.shown.staged=e&&e!==this.staged.route?{route:e}:void 0}pickWay({route:e,cards:n},s){this.shown.staged={route:e,cards:Qt(n),remark:s}}toggleTicket(e){let n=this.offered.flatMap((s,r)=>this.isKept(r)===(r===e)?r:[]);this.shown.staged={dropped:n}}followHint=([e],n)=>{let s=`${o("The coach suggests {move}.",{move:Hs(this.layout.map,[e])})} ${n}`;if(e.type==="claim_route")this.pickWay(e,s),be(this.layout.trackById[e.route].course);else{let r=e.type==="keep_tickets"?e.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var Us=class{constructor(e,n){this.planning=e,this.layout=n,this.game=e.shown.game,this.state=this.game.state;let s=e.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>qt(this.state,a)===void 0&&qt(this.state,i)!==r)}toggle(e){let{tracks:n,game:s,state:r}=this;if(n.includes(e))return this.#e(n.filter(i=>i!==e));if(!Eo(r,s.you,e))return Hn(s,r,e);let a=n.findIndex(({id:i})=>i===e.twin);return this.#e(a<0?[...n,e]:n.with(a,e))}add(e){let n=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),s=a=>+(Mt(this.game,a)==="grey"),r=e.filter(n).toSorted((a,i)=>s(a)-s(i));this.#e([...this.tracks,...r])}controls(e){let{tracks:n}=this,s=$("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(e||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,om(n),{isSound:!this.#t(),isRemark:e!==""})}whyStopped=(e,n)=>{if(e.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[e.route],a=qt(this.state,r);return n==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:U(this.game,a),route:s}):n==="owns_twin"?o("You already have the other half of {route}.",{route:s}):n==="not_enough_trains"?o("You have too few trains for {route}.",{route:s}):void 0};#t(){let e=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:s})=>(e-=s)<0);if(!(n<0))return o("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(e){return this.planning.steps=om(e),""}},om=t=>t.map(({id:e})=>({type:"claim_route",route:e}));var ni=2;function qs(t,e,n={}){let{game:s,state:r,news:a,verdict:i}=e,c=Xt(t),{goals:l=xp(c,e),chosen:d=[],planned:h=[]}=n,p=T=>T.map(K=>c.trackById[K]),[g,w]=[i?.played,i?.better].map((T=[])=>p(T.flatMap(K=>K.type==="claim_route"?K.route:[]))),y=i?[]:l.flatMap(T=>T.trains<1/0?T.way:[]),k=new Set([...y,...p([...d,...h]),...g,...w]),S=new Map(a.flatMap(({event:T,delay:K})=>T.type==="route_claimed"?[[T.data.route,K]]:[])),b=c.tracks.filter(({id:T})=>qt(r,T)===void 0||S.has(T)),P=T=>l.filter(({ends:K})=>K.includes(T)),x=({route:T,seat:K})=>{let[O,at]=[c.trackById[T],S.get(T)],W=Ul(O,K,K===(i?.seat??s.you??K));return at===void 0?W:Sn(at,M(O),[dn("fresh-route",[O]),W])},F=E`
    ${dn("way",y)} ${dn("chosen-route",p([...d,...h]))}
    <g class="wide-marks">${vs(g,w)}</g> ${n.glow}
    ${dn("roadbed",b)} ${dn("roadbed wanted",b.filter(T=>k.has(T)))}
    ${b.map(T=>Fl(T,Mt(s,T),k.has(T)))}
    ${ut(r.claims,({route:T})=>T,x)}
    ${c.cities.map(T=>ql(T,{isWanted:P(T).length>0,numbers:P(T).map(({number:K})=>K).filter(Boolean).join("·"),showsCoast:ti(s)}))}
    ${p(h).map((T,K)=>Tn(M(T),K+1,"step large"))}
  `,J=p(r.claims.map(({route:T})=>T));return{map:t,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:J.length,all:t.routes.length}),drawing:F,cityRadius:Bn,names:[...bs(g,w),...c.cities.map(T=>({at:T.at,text:T.name,wanted:P(T).length>0}))],keepClear:ve([...k],Se-4),betterClear:ve([...c.tracks,...J],Se-4),targets:[],chapter:`${s.status} ${i?.version}`}}function xp(t,{game:e,state:n,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??e.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},l=Fn(t,e,n,c,a?.tickets[i??-1]??n.my_tickets);return js(l).slice(0,ni).map((d,h)=>({...d,number:String(h+1)}))}function rm(t,{name:e,number:n,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},l){let d=s.map(y=>Cs(Mt(t,y),y.length)),p=r===1/0?o("out of reach"):r?null:o("already joined"),g=m`
    <span class="stub">${c??(n||I("flag"))}</span>
    <span class="journey">${e}</span>
    <span class="needs">${p?m`<small>${p}</small>`:d}</span>
  `,w=p?o("{ticket}, {standing}",{ticket:e,standing:p}):$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:e});return v(An(g,w),l,{kind:`ticket ${a?"shown":""}`,pressed:i})}var Vs=(t,e,{completed_tickets:n,coast_bonus:s},r,a)=>m`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${e.seats.map(({seat:i})=>{let c=[...n[i].map(t.ticketName),...s[i]?[o("Coast to coast")]:[]],l=r(i).map(t.ticketName);return m`<li>
        ${Dt(e,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(d=>sm("done","check",o("completed"),d))}
          ${l.map(d=>sm("","ticket",o("not completed"),d))}
          ${c.length+l.length?u:m`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,sm=(t,e,n,s)=>m`<span class=${t}
    ><span role="img" aria-label=${n}>${I(e)}</span>${s}</span
  >`;var Ks=class{#t=null;#e={};#n="";constructor(e,n){this.shown=e,this.map=n,this.planning=new Wn(e,()=>1),this.celebration=new Ws(e,n)}scene(e){let{shown:n,planning:s}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:l,drawn:d,suggested:h}=this.#o,p=l.tracks.map(({id:b})=>b),g=c.track&&!s.isOpen?[c.track.id]:[],w={goals:d,chosen:g,planned:p,glow:this.celebration.line()},y=qs(this.map,{game:r,state:a,news:e},w);if(r.status!=="running"||c.offered.length)return y;let k=i.tracks.map(b=>({...b,label:`${b.name}, ${Ps[Mt(r,b)]}. ${Hn(r,a,b)}`,chosen:(s.isOpen?p:g).includes(b.id)}));return{...y,targets:k,choose:b=>{s.isOpen?this.#n=b?l.toggle(i.trackById[b]):"":n.isSending||c.pickRoute(b)},beacon:h&&!c.track?M(h):void 0}}dock(){let{shown:e,planning:n}=this,{game:s}=e,r=this.#o,{state:a,layout:i,picks:c,plan:l}=r;if(s.status!=="running"){let{secrets:g}=e;return Vs(i,s,a,w=>g?.title==="first-journey"?g.tickets[w]:[])}let[d,h]=this.#i(r),p=c.ways.length>0&&!n.isOpen;return m`
      ${n.stoppedNote(l.whyStopped)} ${d}
      ${e.mySeat?[p?Xl(s,c):this.#a(r),Ns(a.my_hand,this.#r)]:u}
      <div class="actions">${h}</div>
    `}overlay=()=>this.celebration.view();get#o(){let{game:e,isMyTurn:n,guidance:s}=this.shown,[r,a]=[e.state,Xt(this.map)],i=new Fs(this.shown,a),c=x=>Fn(a,e,r,{seat:e.you,hand:r.my_hand},x),l=js(c(r.my_tickets)),d=i.offered.length?c(i.offered):l,h=c(zl(a,e,r)&&!i.offered.length?[hn]:[]),p=this.#s([...l.map(({id:x})=>x),...i.offered]),g=[...d.map(x=>({...x,number:p[x.id]})),...h.map(x=>({...x,number:""}))],w=g.filter(({id:x})=>x===this.#t),y=i.offered.length?g.filter((x,F)=>i.isKept(F)):g.slice(0,ni),k=e.status!=="running"?[]:w.length&&!i.offered.length?w:y,S=k.flatMap(x=>x.trains<1/0?x.needed:[]),P=n&&s===null&&!this.planning.isOpen&&!i.staged.remark?S.find(({id:x})=>un(e,[x]).length):void 0;return{state:r,layout:a,picks:i,plan:new Us(this.planning,a),goals:g,drawn:k,suggested:P}}#s(e){let n=Object.entries(this.#e).filter(([a])=>e.includes(a)),s=this.#e=Object.fromEntries(n),r=1;for(let a of e.filter(i=>!s[i])){for(;Object.values(s).includes(String(r));)r++;s[a]=String(r)}return s}get#r(){let{events:e,game:n}=this.shown,s=e.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Ms(s?.type==="cards_drawn"?s.data.cards??[]:[])}#i({picks:e,plan:n,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#n):(this.#n="",r.isMyTurn&&e.offered.length?tm(r,e):e.track?Ql(r,e,e.track):r.isMyTurn?Zl(r,e,s,a.button()):[Dn(r),[a.button(),je(r),Ao(r)]])}#a({picks:e,plan:n,goals:s,drawn:r}){let a=e.offered.length>0,i=s.map((c,l)=>{let d=r.includes(c),h=()=>a?e.toggleTicket(l):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),be(c.ends.map(({at:g})=>g))),p=a?{isShown:d,isPressed:d,mark:[c.number,I(d?"check":"x")]}:{isShown:d,isPressed:c.id===this.#t};return rm(this.shown.game,c,p,h)});return m`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var am=()=>m`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${xe(o("Draw two cards."),o("You may hold any number."))}
    ${xe(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${xe(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${o("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${o("Tickets")}</h2>
  <p>
    ${o("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${o("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${o("The end")}</h2>
  <p>
    ${o("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${o("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${o("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${o("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${o("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var Tp=6,cm={play:(t,e)=>new Ks(t,e),scene:qs,rules:am,lesson:Il,deeds:em,milestone:nm,turnInWords:Hs,details(t,{game:e,state:n,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===e.you;return Vs(Xt(t),e,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?Ns(r?.hands[i]??n.my_hand):u)},figures({options:t},{scores:e,completed_tickets:n,trains_left:s,card_counts:r},a){let c=t.title==="first-journey"&&t.coast_to_coast==="first"?n[a].length:e[a],l=e[a]-c,[d,h]=[s[a],r[a]];return[oi("ticket",m`<b>${c}</b>/${Tp}${l?`+${l}`:""}`,$("{count} point","{count} points",e[a])),oi("train-front",d,$("{count} train left","{count} trains left",d)),oi("copy",h,$("{count} card","{count} cards",h))]},resultColumns(t,{scores:e,coast_bonus:n,longest_routes:s}){let r=[{heading:o("Points"),cells:e}];return n.includes(!0)&&r.push({heading:o("Coasts"),cells:n.map(a=>a?o("Yes"):o("No"))}),s&&im(t)&&r.push({heading:o("Longest route"),cells:s}),r},resultNote(t,{scores:e,golden_ticket:n,longest_routes:s}){return n!==null&&n===t.you?o("You took the Golden Ticket."):n!==null?o("{name} took the Golden Ticket.",{name:U(t,n)}):!im(t)||!s?void 0:e.some((a,i)=>e.some((c,l)=>a===c&&s[i]!==s[l]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},im=({options:t})=>t.title==="first-journey"&&t.tie_break!=="none",oi=(t,e,n)=>m`<span role="img" title=${n} aria-label=${n}>${I(t)}${e}</span>`;var Sp={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function lm(t){let e=Sp[t.map.key]?.map(l=>l.split(" ")),n=({between:l})=>e?.some(d=>l.every(h=>d.includes(h)))??!0,s=t.edges.filter(({cost:l})=>l>1),[r,a]=[s.filter(n),s.filter(l=>!n(l))],i=Op(t,a),c=r.map(l=>`M${st(M(l))}h0`).join("");return{under:E`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Ap),r.toSorted((l,d)=>M(l).y-M(d).y).map(Ep)]}}function Op(t,e){let n=new Map;for(let r of e){let[a,i]=r.between.map(l=>t.edgesAt[l].flatMap(({between:d})=>d)),c=a.filter(l=>i.includes(l)&&!r.between.includes(l));for(let l of c){let d=[...r.between,l].sort().join(),h=M({from:M(r),to:t.spots[l]},1/3);n.set(d,{centre:h,fords:[...n.get(d)?.fords??[],M(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${st(a)}Q${st(r)} ${st(c)}`)).join("")}var Ap=t=>E`
  <g class="bridge" transform="translate(${st(M(t))}) rotate(${Kt(t.from,t.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function Ep(t){let e=M(t),n=.95+.12*Math.sin(tt(e,{x:0,y:0}));return E`<g class="peak" transform="translate(${st(e)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var mm=10,si=8,dm={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},ri=t=>pe([t],()=>{let{under:e,over:n}=lm(t);return E`
      ${e} ${Oe("plain-lines",t.edges)}
      <path class="points" d=${Lt(Object.values(t.spots).map(cn))} />
      ${n}
    `}),Oe=(t,e)=>E`<path class=${t} d=${Lt(e)} />`;function um(t){let e=(s,r=.25,a=.75)=>({from:M(s,r),to:M(s,a)}),n=t.flatMap(s=>s.cost>1?[e(s,.12,.24),e(s,.76,.88)]:e(s));return Oe("openings",n)}var Po=(t,e,n="")=>E`
  <g class="rails seat-${t} ${n}">${Oe("sleepers",e)}${Oe("bed",e)}${Oe("shine",e)}</g>
`,hm=(t,e,n)=>Sn(n,M(e),E`${Oe("fresh-rail",[e])}${Po(t,[e])}`),ai=t=>Tn(M(t),t.cost,t.cost>1?"price costly":"price"),ii=({at:t,colour:e},{isWanted:n,isDealt:s,seat:r})=>E`
  <g class="city hue-${e} ${s?"":"left-out"} ${n?"wanted":""}" transform="translate(${st(t)})">
    ${n?E`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${dm[e]} />
  </g>
`,Js=(t,e,n="")=>E`
  <g class="marker seat-${e} ${n}" transform="translate(${st(t)})">
    <circle r="12" /><text>${Be(e)}</text>
  </g>
`,ci=t=>m`<svg class="sign hue-${t}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${dm[t]} />
  </svg>`;function li({lattice:t,state:e,stepsAt:n}){return t.citiesOf(e.my_cities).map(s=>({city:s,costTo:Kl(s.point,n)}))}function pm(t){let{lattice:e,network:n,start:s}=t,r=li(t),a=[...t.openPoints,...t.isPlan&&t.marker?[t.marker]:[]];function i({between:c,cost:l}){let[d,h]=n.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:k})=>s&&k(h)+l<=k(s)),g=e.edgeName([d,h]),w=l>1?o("Costly rail {where}",{where:g}):o("Rail {where}",{where:g}),y=B(p.map(({city:k})=>k.name));return y?o("{rail}, towards {cities}",{rail:w,cities:y}):w}return[...a.map(c=>({id:c,from:e.spots[c],to:e.spots[c],label:o("Marker at {place}",{place:e.placeName(c)}),chosen:c===t.marker})),...[...t.rails,...t.openEdges].map(c=>({...c,label:i(c),chosen:t.rails.includes(c)}))]}var fm=({colour:t,name:e},n)=>m`<span class="standing">${ci(t)}${n}</span
    ><span class="place">${e}</span>`;function gm(t,e){let n=t.isPlan?t.emptied:t,s=li(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,l]=Pp(r.name,i,t.isPlan&&t.network.has(r.point));return v(An(fm(r,c),l),()=>e(r),{kind:`city-card ${i===0?"done":""}`})});return m`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${s}</div>`}function Pp(t,e,n){return e===0?[I("check"),o("{city}, joined",{city:t})]:n?[[e,I("route")],o("{city}, in your plan",{city:t})]:e===null?[u,t]:[e,$("{city}, {count} away","{city}, {count} away",e,{city:t})]}var ym=(t,e,n)=>m`
  <div class="city-cards">
    ${t.citiesOf(e).map(s=>{let r=n.has(s.point),a=m`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${I(r?"check":"x")}</span
      >`;return m`<div class="city-card ${r?"done":""}">${fm(s,a)}</div>`})}
  </div>
`,zs=(t,e,n)=>m`
  <ul class="plain">
    ${n.map((s,r)=>s.length?m`<li>
            ${Dt(e,r)}
            <span class="city-names">
              ${t.citiesOf(s).map(({colour:a,name:i})=>m`<span>${ci(a)}${i}</span> `)}
            </span>
          </li>`:u)}
  </ul>
`;var Zs=40,Mp=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],wm=(t,e)=>Mp[Math.round(Kt(t,e)/45+8)%8],Yt=t=>t.toSorted().join("_"),mi=class{constructor(e,n){let s={x:Zs,y:Zs*n};this.map=e,this.spots=Object.fromEntries(e.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=e.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(l=>this.spots[l]);return{id:Yt(r),between:r,cost:a,from:i,to:c}}),this.cities=e.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(e.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:Me(Object.values(this.spots),.55*Zs),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=e=>this.edgeById[Yt(e)];citiesOf=e=>e.flatMap(n=>this.cityById.get(n)??[]);nearestCity=e=>we(this.cities,({at:n})=>tt(n,e));placeName(e){let n=this.spots[e],s=this.nearestCity(n);if(s.point===e)return s.name;let[[r,a],[i,c]]=[e,s.point].map(d=>d.split(",").map(Number)),l=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:l,way:wm(s.at,n),city:s.name})}edgeName([e,n]){let[s,r]=[this.spots[e],this.spots[n]],a=wm(s,{x:r.x,y:s.y+(r.y-s.y)*(Zs/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(e),way:a})}},Nt=Rs({upright:1.6,wide:1},t=>t.points,(t,e)=>new mi(t,e));function Qs({rails:t,completion_rails:e},n){let s=e.filter(r=>r.seat===n);return new Set([...t,...s].map(({edge:r})=>Yt(r)))}function pn(t,e,n){let s=new Set(n?[n]:[]);for(let r of s)for(let{id:a,between:i}of t.edgesAt[r])if(e.has(a))for(let c of i)s.add(c);return s}var Np=199,Ct=t=>({marker:t.find(e=>e.type==="place_marker")?.point??null,rails:t.flatMap(e=>e.type==="place_rail"?Yt(e.edge):[])}),Mo=class t{rails=[];constructor(e,n,s,{marker:r,rails:a},i){this.lattice=e,this.state=n,this.seat=s,this.isPlan=i;let c=n.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=Qs(n,s),this.network=pn(e,this.track,this.start);let l=a.map(d=>e.edgeById[d]);for(let d;d=l.find(h=>this.#t(h));)this.rails.push(d),this.track.add(d.id),this.network=pn(e,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((e,{cost:n})=>e+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=Np?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(e=>!this.state.markers.includes(e))}get openEdges(){let e=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(e)].filter(n=>this.#t(n))}get steps(){let e=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...e]:e}toggled(e){let n=this.rails.map(r=>r.id);if(e in this.lattice.spots)return{marker:e===this.marker?null:e,rails:n};let s=n.includes(e);return{marker:this.marker,rails:s?n.filter(r=>r!==e):[...n,e]}}towards(e){if(this.start===null||this.openPoints.length)return this.toggled(e);let n=(Gs(this.start,e,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=e=>this.lattice.edgesAt[e].map(({id:n,between:s,cost:r})=>({id:n,between:s,cost:this.track.has(n)?0:r}));get emptied(){return new t(this.lattice,this.state,this.seat,Ct([]),this.isPlan)}get undone(){return Ct(this.steps.slice(0,-1))}#t({id:e,between:n,cost:s}){return n.some(a=>this.network.has(a))&&!this.track.has(e)&&s<=this.budget}};var Xs=o("That is your turn. Press Send turn."),$m={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),Xs],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),Xs],[o("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),Xs],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),Xs],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(t){let{marker:e,rails:n}=Ct(t);return e?[e]:n}};function vm(t,e,{remark:n,planButton:s,stage:r}){let a=(h,p)=>{let{marker:g,rails:w}=Ct(h),{spots:y,edgeById:k}=e.lattice;r({marker:g,rails:w},`${Cp(h,w.length)} ${p}`),be(g?[y[g]]:w.map(S=>k[S].to))},[i,c]=Lp(e),l=At("undo-2",o("Undo"),()=>r(e.undone),{disabled:t.isSending}),d=e.state.phase==="completing"?u:[Io(t,a),s,je(t)];return[Ut(t,i,n||c),[e.isEmpty?d:l,Rp(t,e)]]}function bm({openPoints:t,budget:e}){return t.length?o("Tap a point that has no marker."):e===1?o("Tap a green line. Only a plain rail still fits this turn."):e?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function Cp(t,e){return t.some(({type:n})=>n==="end_turn")?e?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function Rp(t,{state:{phase:e},steps:n,budget:s,hasJoinedAll:r}){let a=(i,c,l="primary")=>Ye(t,i,c,`${l} push`);return e==="markers"?a(o("Place marker"),n):e==="building"&&s===1&&!r?a(o("Continue"),[...n,{type:"end_turn"}],""):e==="building"||r?a(o("Send turn"),n):a(o("Finish for me"),[...n,{type:"complete_for_me"}],"")}function Lp({state:t,budget:e,spent:n,isEmpty:s,hasJoinedAll:r}){if(t.phase==="markers"){let c=s?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=t.phase==="building"?o("Your turn"):n?o("Missing rails: −{spent}",{spent:n}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(t.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[e]]}var fn={width:340,margin:14,lane:15};function km(t,{scores:e,ending_score:n},s){let r=t.options.title==="transamerica"?t.options.starting_points:0,a=Math.min(0,...e),i=p=>fn.margin+(r-p)/(r-a)*(fn.width-2*fn.margin),c=Math.ceil((r-a)/17),l=Array.from({length:r-a+1},(p,g)=>a+g),d=fn.lane*e.length+8,h=e.map((p,g)=>`${U(t,g)} ${p}`).join(", ");return m`
    <svg
      class="score-track"
      viewBox="0 0 ${fn.width} ${d+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:h,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${fn.width-i(n)}
        height=${d}
      />
      <path class="buffers" d="M${i(n)} 0V${d}" />
      ${l.filter(p=>p%c===0).map(p=>E`
            <path class="mark" d="M${i(p)} 0V${d}" />
            <text class="figure" x=${i(p)} y=${d+8}>${p}</text>
          `)}
      ${e.map((p,g)=>{let w=fn.lane*g+11;return E`<g class="token seat-${g}">
          <path class="slide" d="M${i(p+s[g])} ${w}H${i(p)}" />
          <circle cx=${i(p)} cy=${w} r="8" /><text x=${i(p)} y=${w}>${Be(g)}</text>
        </g>`})}
    </svg>
  `}function _m(t,e){let n=Nt(t),s=c=>e.flatMap(l=>l.type===c?[l.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...e.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:tr(n,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:tr(n,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function xm(t,e,n){switch(e.type){case"round_started":return o("Round {round} began.",{round:e.data.round});case"round_ended":return e.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:ie(n,e.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=e.data.last_round,a=r.map((i,c)=>di(n,c,i));return o("Round {round} was scored: {losses}.",{round:s,losses:B(a)})}default:return}}function di(t,e,n){if(e===t.you)return n?$("You lost {count} point","You lost {count} points",n):o("You lost nothing");let s=U(t,e);return n?$("{name} lost {count} point","{name} lost {count} points",n,{name:s}):o("{name} lost nothing",{name:s})}function Tm(t,e){let n=Nt(t),s=e.find(a=>a.type==="place_marker");if(s)return o("a marker {where}",{where:tr(n,[s.point])});let r=e.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:tr(n,r.flat())}):o("no more rails")}function tr({cities:t,spots:e,nearestCity:n},s){let r=t.filter(({point:c})=>s.includes(c)),a=new Set(s).size<s.length||s.length<=2;if(r.length&&(a||r.length>1))return o("at {cities}",{cities:B(r.map(({name:c})=>c))});let i=a?s.slice(-1):s.filter((c,l)=>l%2);return o("near {cities}",{cities:B([...new Set(i.map(c=>n(e[c]).name))])})}function er(t,e,n,s,r){let a=n.last_round;if(!a)return u;let i=new Set(a.rails.map(({edge:d})=>Yt(d))),c=a.points_lost.map((d,h)=>{let p=di(e,h,d),g=[Bt(h),m`<b class=${d?"lost":"gained"}>${d?`−${d}`:I("check")}</b>`];return v(An(g,p),()=>r?.(h),{kind:"loss",pressed:h===s,disabled:!r})}),l=a.points_lost[s]?a.markers[s]:t.citiesOf(a.cities[s])[0].point;return m`
    <section class="round-end" aria-label=${o("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${U(e,s)}</bdi></b> ${Bp(a.completions[s].map(t.edge))}
      </p>
      ${ym(t,a.cities[s],pn(t,i,l))}
      ${km(e,n,a.points_lost)}
    </section>
  `}function Bp(t){if(!t.length)return m`<span>${o("No rail is missing.")}</span>`;let e=[1,2].flatMap(s=>{let r=t.filter(a=>a.cost===s).length;return r?m`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),n=t.reduce((s,{cost:r})=>s+r,0);return m`<span>
    ${o("Missing rails:")} ${e[0]} ${e[1]?m`+ ${e[1]}`:u} = <b>${n}</b>
  </span>`}var We=({last_round:t,round:e})=>t?.round===e,No=({you:t},{points_lost:e})=>t!==null&&e[t]?t:e.indexOf(Math.max(...e));function Co(t,e,{draft:n,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=e,l=Nt(t);if(We(a)&&a.last_round)return ui(t,r,a.last_round,No(r,a.last_round));let d=a.cities??(i?.title==="transamerica"?i.cities:null),h=c?.seat??r.you,p=d?.[h??-1]??a.my_cities,g=Qs(a,h),w=pn(l,g,a.markers[h??-1]??null),y=l.edges.filter(({id:O,between:at})=>g.has(O)&&w.has(at[0])),k=a.completion_rails.filter(({seat:O})=>O===h||h===null),[S,b]=[c?.played,c?.better].map(O=>Yp(l,O??[])),P=n?.rails??[],x=s&&n?n.openEdges:[],F=E`
    ${ri(l)} ${Oe("network",y)} ${um(x)}
    ${Gp(l,e)} ${Om(l,r,k,"missing")}
    ${Po(h??0,P,n?.isPlan?"planned":"staged")}
    ${Am(l,r,p,c?null:d)} ${jp(l,e)}
    ${P.map((O,at)=>n?.isPlan?Tn(M(O),at+1,"step"):O.cost>1||a.phase==="completing"?ai(O):null)}
    ${n?.marker?Js(l.spots[n.marker],h??0,"staged"):null}
    ${vs(S,b)}
  `,J=[...a.rails,...k].map(({edge:O})=>l.edge(O)),T=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),K=Sm(l,F,p,[...J,...P,...S,...b],[...a.markers,n?.marker]);return{...K,names:[...bs(S,b),...K.names],openings:ve(x,si),description:T,chapter:`building-${a.round}-${c?.version}`,focus:[...S,...b].flatMap(({from:O,to:at})=>[O,at])}}function ui(t,e,n,s){let r=Nt(t),a=n.completions[s].map(r.edge),i=n.rails.map(({edge:h})=>r.edge(h)),c=n.cities.map((h,p)=>p===s?h:[]),l=E`
    ${ri(r)} ${Oe("finished-rails",i)} ${Po(s,a,"missing")}
    ${Am(r,e,[],c)} ${Js(r.spots[n.markers[s]],s)}
    ${a.map(ai)}
  `,d=Sm(r,l,c[s],[...i,...a],[n.markers[s]]);return{...d,keepClear:[...d.keepClear,...ve(a.map(h=>cn(M(h))),32)],description:o("The board after round {round}, with missing rails. Player: {name}.",{round:n.round,name:U(e,s)}),names:d.names.filter(({wanted:h})=>h),chapter:`scored-${s}`,focus:a.flatMap(({from:h,to:p})=>[h,p])}}var Sm=({map:t,ground:e,cities:n,spots:s},r,a,i,c)=>({map:t,ground:e,drawing:r,cityRadius:mm,names:n.map(({id:l,at:d,name:h})=>({at:d,text:h,wanted:a.includes(l)})),keepClear:[...ve(i,si),...ve(c.flatMap(l=>l?cn(s[l]):[]),18)],betterClear:ve(e.links.filter(Dp).map(l=>cn(M(l))),12),targets:[]}),Dp=t=>t.cost>1;function Yp({spots:t,edgeById:e},n){let{marker:s,rails:r}=Ct(n);return s?[cn(t[s])]:r.map(a=>e[a])}function Gp(t,{game:e,state:n,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:l})=>c.type==="rail_placed"?[[Yt(c.data.edge),l]]:[])),i=({edge:c})=>a.has(Yt(c));return[Om(t,e,n.rails.filter(c=>!i(c))),ut(n.rails.filter(i),({edge:c})=>Yt(c),({edge:c,seat:l})=>hm(l,t.edge(c),a.get(Yt(c))??0))]}var Om=(t,e,n,s)=>e.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return Po(r,a.map(({edge:i})=>t.edge(i)),s)}),Am=(t,e,n,s)=>t.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=e.seats.length;return a<0?ii(r,{isDealt:i,isWanted:n.includes(r.id)}):ii(r,{isDealt:i,isWanted:!0,seat:a})}),jp=({spots:t},{state:e,news:n})=>e.markers.map((s,r)=>{if(!s)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=Js(t[s],r);return a?Sn(a.delay,t[s],i):i});var nr=class{#t={version:0,text:""};#e=!1;#n=null;constructor(e,n){this.shown=e,this.map=n;let s=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new Wn(e,s)}scene(e){let{shown:n,map:s}=this,r=this.#r;if(r)return ui(s,n.game,r,this.#h(r));let a={game:n.game,state:this.#o,news:e},i=this.#i;return!i||!this.#s?Co(s,a,{draft:i}):{...Co(s,a,{draft:i,isOpen:!0}),targets:pm(i),choose:(c,l)=>{let d=i.lattice.cities.find(h=>h.at===l);c?this.#a(i.toggled(c)):d&&!i.network.has(d.point)?this.#u(i,d):this.#l(bm(i))}}}dock(){let{shown:e}=this,n=this.#r;if(n)return this.#f(n);let s=this.#i,{cities:r}=this.#o,a=r?zs(Nt(this.map),e.game,r):u;if(!s)return[Dn(e),a,m`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(s);return m`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${gm(s,l=>this.#u(s,l))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[e,{game:n,isPlaying:s,drafts:r}]=[this.#o,this.shown],{last_round:a}=e;if((this.shown.isMyTurn||We(e))&&(this.#e=!1),We(e)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,l=s&&e.markers[n.you??0]===null;return i&&l&&!c?a:null}get#i(){let{game:e,isMyTurn:n,isPlaying:s,staged:r}=this.shown;if(e.you===null||!s)return;let a=this.planning.isOpen||!n,i=a?Ct(this.planning.steps):r??Ct([]);return new Mo(Nt(this.map),this.#o,e.you,i,a)}#a=(e,n="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=this.#d(e):s.staged=e,this.#l(n)};#d({marker:e,rails:n}){let[s,{steps:r}]=[Nt(this.map),this.planning],a=l=>new Mo(s,this.#o,this.shown.game.you??0,l,!0),i=a(Ct(r)).start===null,c=a({marker:e,rails:i?Ct(r).rails:n});return c.start===null?r.filter(({type:l})=>l==="place_rail"):c.steps}#l(e){this.#t={version:this.shown.game.version,text:e}}#u(e,n){if(!this.#s||this.shown.guidance!==null||e.network.has(n.point))return be([n.at]);let s=e.towards(n.point),r=s.marker===e.marker&&s.rails.length===e.rails.length;this.#a(s,r?o("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=e.lattice.edgeById[s.rails[s.rails.length-1]];return be([a?.to??n.at])}#c=e=>{let n=e.type==="place_marker"?this.#o.markers.indexOf(e.point):-1;return n<0?void 0:o("{name} put a marker on your point.",{name:U(this.shown.game,n)})};#p(e){let{shown:n,planning:s}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(s.isOpen){let i=e.start?0:Ct(s.steps).rails.length,c=e.start?o("Tap lines or cities in order. They are built on your turns."):i?o("Tap a point for your marker. The rails that it touches are kept."):o("Tap a point for your marker, and then lines in order."),l=$("Your plan: {count} rail","Your plan: {count} rails",e.rails.length+i);return s.controls(l,r||c,e.steps,{isSound:!i,isRemark:r!==""})}let a=s.button();return n.isMyTurn?vm(n,e,{remark:r,planButton:a,stage:this.#a}):[Dn(n),[a,je(n),this.#m(),Ao(n)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?At("history",o("Last round"),()=>this.#e=!0):u}#h(e){return this.#n?.round===e.round?this.#n.seat:No(this.shown.game,e)}#f(e){let[{shown:n},s,{round:r}]=[this,this.#o,e],a=g=>this.#n={round:r,seat:g},i=er(Nt(this.map),n.game,s,this.#h(e),a);if(n.game.status!=="running")return m`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},l=n.game.you===null?null:e.points_lost[n.game.you],d=l?$("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",l):l===0?o("You joined all five cities, and lose nothing!"):"",h=We(s)&&!n.isMyTurn,p=We(s)?Ye(n,o("Next round"),[{type:"confirm_round"}],"primary push"):v(o("Continue"),c,{kind:"primary push",disabled:n.isBusy});return m`
      ${h?Dn(n):Ut(n,o("Round {round} is over",{round:r}),d)}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${h?Ao(n):p}
      </div>
    `}};var Em=()=>m`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${xe(o("Cities."),o("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${xe(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${xe(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${xe(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${o("Where you can build")}</h2>
  <p>
    ${o("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${o("Scoring")}</h2>
  <p>
    ${o("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${o("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them has two more:")}</p>
  <ul>
    <li>${o("A round also ends when 84 rails are down.")}</li>
    <li>
      ${o("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Im={play:(t,e)=>new nr(t,e),scene:Co,rules:Em,lesson:$m,deeds:_m,milestone:xm,turnInWords:Tm,details(t,{game:e,state:n,secrets:s}){if(We(n)&&n.last_round)return er(Nt(t),e,n,No(e,n.last_round));let r=e.seats.map(({seat:i})=>i===e.you?n.my_cities:[]),a=s?.title==="transamerica"?s.cities:n.cities??r;return zs(Nt(t),e,a)},figures:(t,{scores:e},n)=>m`<b>${e[n]}</b> <span class="unit">${$("point","points",e[n])}</span>`,resultColumns:(t,{scores:e})=>[{heading:o("Points"),cells:e}]};var He={transamerica:Im,"first-journey":cm};var Pm=({take_back:t,seats:e})=>JSON.stringify([t,e.map(n=>n.wants_to_cancel)]),Un=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(e,n,s,r){this.game=e,this.events=n,this.signal=s,this.drafts=r,this.where={game_id:e.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let e=this.game.seats.filter(({seat:n})=>n!==this.game.you);return this.mySeat!==null&&e.some(({username:n,bot_level:s})=>n||!s)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let e=this.drafts.get("turn");return e?.version===this.game.version?e.staged:void 0}set staged(e){this.drafts.set("turn",e&&{version:this.game.version,staged:e})}accept(e){if(e.last_event_seq<this.game.last_event_seq)return;let n=e.version!==this.game.version||e.status!==this.game.status,s=Pm(e)!==Pm(this.game);this.game=e,n&&(this.staged=void 0),(n||s)&&this.settle(),A()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,A()},450)}async sendTurn(e){}async setPlan(e){}};var Hp=1100,or=class extends Un{#t=-1;constructor(e,n,s,r){super(Fp(e),[],r,new Map),this.positions=e.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:e})=>e.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(e){let n=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(n(e)!==n(this.taught))return this.staged=void 0,j(o("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await vt(Hp),this.signal.aborted)return;this.#n()}}#n(){let{taught:e,events:n,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:e})}};function Fp({options:t}){let e=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:t.title,options:t,seats:e,you:0,last_event_seq:0,annulled_reason:null}}async function Mm({params:{title:t},query:e,signal:n}){if(!Object.hasOwn(He,t))return ht(404);let s=He[t],{lesson:r}=s,[a,i,c]=await Promise.all([V(),fs(`recordings/${t}.json`),f("GET /v1/titles/{title}/maps/{map}",{title:t,map:r.map}),ys({title:t,key:r.map})]);if(!i)throw go();let l=a.find(x=>x.key===t),d=new or(i,r,Number(e.get("step")),n),[h,p]=[s.play(d,c),new Ln(d,s,c)],g=e.has("step"),w=!1;function y(x){let T=(g?r.targetsOf(d.taught):[]).flatMap(O=>x.targets.find(at=>at.id===O)??[]).find(({chosen:O})=>!O);return{...x,targets:T?[T]:[],choose:O=>{w=!O&&!!T,O&&x.choose?.(O)},beacon:T&&M(T)}}function k(x,F){if(!d.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if(w&&!x)return o("Tap inside the blue ring.");let[J,T]=r.steps[d.step];return x&&F?T??J:J}let S=()=>m`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${v(o("Start"),()=>g=!0,{kind:"primary push"})}
    </div>
  `,b=()=>m`
    <section class="ending won">
      <h2 role="status">${I("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${h.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${t}">${o("Rules")}</a>
      ${v(o("Play a real game"),()=>xo(l,"easy"),{kind:"primary push",disabled:d.isBusy})}
    </div>
  `;function P(){let{game:x,step:F}=d,J=y(h.scene(p.news)),T=!J.beacon;d.guidance=k(T,r.targetsOf(d.taught).length>0),g&&!n.aborted&&location.search!==`?step=${F}`&&history.replaceState(history.state,"",`?step=${F}`);let K=r.steps.length,O=m`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(F+1,K),total:K})}</small
    >`;return m`
      <div class="table lesson ${T?"ready":""} ${x.result?"over":""}">
        ${Pn("/",o("Leave the lesson"),ke(l),"",O)}
        ${Cn(x,x.state,x.waiting_on,s)} ${p.view()} ${In(J)}
        <section class="dock" aria-label=${o("Your move")}>
          ${x.result?b():g?h.dock():S()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:l.name}),fullScreen:!0,view:P}}var sr=t=>m`
  <dl class="facts">
    ${t.map(([e,n])=>m`<div>
          <dt>${e}</dt>
          <dd>${n}</dd>
        </div>`)}
  </dl>
`,D=(t,e,n)=>t.length?m`<ul class="rows">
        ${ut(t,Up,s=>m`<li>${e(s)}</li>`)}
      </ul>`:m`<p class="empty">${n}</p>`,Up=(t,e)=>t.id??t.game_id??t.account_id??e,X=(t,e)=>m`<span class="lines"><b>${t}</b><small>${e}</small></span>`;var rr=({status:t,state:e})=>t==="cancelled"&&!e;function qn({cancel_reason:t,creator_id:e,seats:n}){if(t==="expired")return o("Not filled in time");let s=t==="declined",r=n.find(i=>s?i.status==="declined":i.account_id===e);if(!r?.username||!(s||t==="called_off"))return o("Cancelled");if(r.account_id===_()?.id)return s?o("You declined"):o("You called it off");let a=r.username;return s?o("{name} declined",{name:a}):o("{name} called it off",{name:a})}var Ro=t=>t.creator_id===_()?.id,gn=({seats:t})=>t.flatMap(({status:e,username:n})=>e==="invited"&&n?n:[]),Fe=({seats:t})=>t.filter(({status:e})=>e==="open").length;function ar(t){let e=ae(t.clock);return gn(t).length+Fe(t)>1?o("The game and its clock start when the last seat is taken: {clock}.",{clock:e}):o("The game and its clock start as soon as you sit down: {clock}.",{clock:e})}var ir=({id:t})=>f("POST /v1/games/{game_id}/join",{game_id:t}),cr=({id:t})=>f("POST /v1/games/{game_id}/leave",{game_id:t});var lr=t=>t.legal_actions.length>0;function Vn(t){if(t.status==="open")return qp(t);let e=xt(t.updated_at);if(rr(t))return{text:qn(t),time:e};let n=t.you===null?null:t.seats[t.you];return n?.status==="resigned"&&!t.annulled?{text:o("You resigned"),time:e}:n?.status==="forfeited"&&!t.annulled?{text:o("You forfeited on time"),time:e}:t.status!=="running"?{text:Rn(t),time:e}:n?Vp(t,n):{text:o("In play"),time:e}}function qp(t){if(De(t))return{text:o("You are invited"),time:xt(t.created_at),needsMe:!0};let e=Fe(t);return{text:e?$("{count} seat free","{count} seats free",e):o("Waiting for {names}",{names:B(gn(t))}),time:o("Clock: {time}",{time:Jt(t.clock.bank_seconds)})}}function Vp(t,e){let n=t.waiting_on.filter(a=>a!==e.seat),s=Jp(t,lr(t)?e:t.seats[n[0]]),r=Kp(t,e);return r?{text:r,time:s,needsMe:!0}:n.length?{text:o("Waiting for {names}",{names:ie(t,n)}),time:s}:{text:t.waiting_on.length?o("Your time ran out"):o("Being scored"),time:s}}function Kp(t,e){return t.take_back&&!t.take_back.agreed.includes(e.seat)?o("Allow a take-back?"):lr(t)?o("Your turn"):!e.wants_to_cancel&&t.seats.some(s=>s.wants_to_cancel)?o("Agree to cancel?"):null}function Jp(t,e){return e&&Nn(e)?e.account_id===_()?.id?o("You are on vacation"):o("On vacation"):e?.deadline?zt(e.deadline):xt(t.updated_at)}var Ae=(t,e,n)=>D(t,s=>zp(s,e),n);function zp(t,e){let{text:n,time:s,needsMe:r}=Vn(t);return m`
    <a class="row game-row" href="/games/${t.id}">
      ${se(t.title,"thumbnail")}
      <span class="lines">
        ${X(m`${_e(e,t.title)}
          ${t.ladder_id?m`<span class="pill">${o("Ladder")}</span>`:u}
          ${t.tournament_id?m`<span class="pill">${o("Tournament")}</span>`:u}`,Zp(t))}
        <span class="standing">
          ${r?m`<span class="pill bright">${n}</span>`:m`<span>${n}</span>`}
          <small>${s}</small>
        </span>
      </span>
    </a>
  `}function Zp(t){let e=As(t);return e?t.seats.some(s=>s.account_id&&s.account_id===_()?.id)?o("with {names}",{names:e}):e:t.status==="open"?o("Nobody else yet"):o("Nobody else")}async function Nm({signal:t}){let[e,n]=await Promise.all([V(),_()?Qp(t):null]);return n?.current.length||n?.past.items.length?{title:o("My games"),view:()=>tf(e,n)}:{title:o("Play"),view:()=>Xp(e)}}async function Qp(t){await z.whenKnown(),z.whenAnyComes(H,t);let[e,n]=await Promise.all([C("GET /v1/games",{stage:"current"}),gt("GET /v1/games",{stage:"past",limit:5})]),s=({seats:c,you:l})=>c[l??-1].deadline??"9",r=e.filter(lr);r.sort((c,l)=>s(c).localeCompare(s(l)));let a=e.filter(c=>Vn(c).needsMe),i=e.filter(({status:c})=>c==="running");return{myTurn:r,current:[...new Set([...r,...a,...i,...e])],past:n}}function Xp(t){let e=ot("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>m`<a href="/sign-in">${n}</a>`});return m`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${ja(t,[])} ${_()?u:m`<p class="centred faint">${e}</p>`}
  `}var tf=(t,{myTurn:e,current:n,past:s})=>m`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${e.length?"":"primary"}" href="/new"
      >${I("plus")}${o("New game")}</a
    >
  </header>
  ${e.length?ef(e):u}
  ${Ae(n,t,o("You have no game on. Start one below."))}
  ${_()?.guest?m`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${$t("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:u}
  ${s.items.length?m`<h2>${o("Past games")}</h2>
          ${Ae(s.items,t,"")}${_t(s)}`:u}
  <h2>${o("Start a game")}</h2>
  ${ja(t,[...n,...s.items])}
`,ef=t=>m`
  <a class="button primary first-turn" href="/games/${t[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",t.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",t.length)}</span>
    </span>
    ${I("chevron-right")}
  </a>
`;var wt=t=>"format"in t,te=t=>`/${wt(t)?"ladders":"tournaments"}/${t.id}`;function Tt(t){let{id:e}=t,[n,s]=wt(t)?["/v1/ladders/{ladder_id}",{ladder_id:e}]:["/v1/tournaments/{tournament_id}",{tournament_id:e}];return{at:n,where:s}}var Ue=({organiser_id:t})=>t===_()?.id,Et=t=>Ue(t)||t.co_organisers.some(({account_id:e})=>e===_()?.id),Kn=t=>Et(t)||_()?.admin;var nf=1e3,Lo=null;function Jn(t){let{at:e,where:n}=Tt(t);return(wt(t)?t.review_pairings:t.progress?.next_round_paired)?f(`GET ${e}/next-round`,n).catch(r=>r instanceof L&&r.status===404?null:Promise.reject(r)):null}var of=({starts_at:t})=>t!==null&&re(t)<=0;function Cm(t,e){t?.starts_at&&setTimeout(()=>e.aborted||H(),nf)}function mr(t,e,n=!1){let{at:s,where:r}=Tt(t),{revision:a,byes:i}=e,c=[...e.tables.map(({usernames:b})=>b),i],l=Lo?.revision===a?Lo:null,d=({table:b})=>b===e.tables.length,h=!wt(t),p=b=>{let P=structuredClone(c);return b(P),Lo=null,f(`PUT ${s}/next-round`,r,{revision:a,tables:P.slice(0,-1)})},g=N((b,P)=>p(x=>{x[b.table][b.seat]=c[P.table][P.seat],x[P.table][P.seat]=c[b.table][b.seat]})),w=({table:b,seat:P})=>p(x=>x[b].unshift(...x[b].splice(P,1)));function y(b){let P=l?.table===b.table&&l.seat===b.seat,x=()=>l&&!P?g(l,b):Lo=P?null:{...b,revision:a},F=h&&b.seat===0&&!d(b),J=m`<bdi>${c[b.table][b.seat]}</bdi>
      ${F?m`<small>${o("moves first")}</small>`:u}`,T=n&&(d(b)||(l??b).table!==b.table);return v(J,x,{kind:"chip",pressed:P,disabled:T})}function k(b,P){if(!b.length)return u;let x=d({table:P,seat:0})?o("No opponent"):o("Table {number}",{number:P+1}),F=l?.table===P;return m`
      <div class="seating" role="group" aria-label=${x}>
        <h3>${x}</h3>
        <div class="chips">${b.map((J,T)=>y({table:P,seat:T}))}</div>
        ${F?S(l):u}
      </div>
    `}function S(b){let P=c[b.table][b.seat],x=h&&b.seat>0&&!d(b);return m`<div class="note choosing">
      <span role="status">${o("Tap a player to swap with {username}.",{username:P})}</span>
      ${x?nt(o("Move first"),()=>w(b),{kind:"small"}):u}
      ${v(o("Never mind"),()=>Lo=null,{kind:"small"})}
    </div>`}return of(e)?m`<p role="status">${o("The games are being dealt…")}</p>`:m`
    <p>${sf(e)}</p>
    <div class="actions">${rt(a,rf(t,e))}</div>
    <p class="faint">
      ${n?o("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):o("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${c.map(k)}
  `}var sf=({starts_at:t})=>t?o("They start by themselves on {when} ({left}).",{when:Zt(t),left:zt(t)}):o("They wait for an organiser to start them.");function rf(t,{revision:e,tables:n}){let{at:s,where:r}=Tt(t),a={title:o("Start these games?"),text:$("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:o("Start"),kind:"primary"},i=N(()=>f(`POST ${s}/next-round/start`,r,{revision:e}));return v(o("Start now"),()=>R(a,i),{kind:"primary",icon:"play"})}var af=["check_in_opened","pairings_ready","tournament_invited"],Rm={advanced:o("You went through to the next stage"),announced:o("A message from the organiser"),bye_given:o("You were given a round with no opponent"),deadline_changed:o("The round's deadline was moved"),eliminated:o("You were knocked out"),ladder_closed:o("This ladder was closed"),ladder_handed_over:o("This ladder was handed to you"),missed_check_in:o("You did not check in, and lost your place"),named_co_organiser:o("You were named a co-organiser"),place_given:o("You were given a place from the waiting list"),player_substituted:o("A substitute was brought in"),promoted:o("You moved up a division"),relegated:o("You moved down a division"),season_closed:o("A season has closed"),start_time_changed:o("The start was moved"),too_few_to_start:o("There were too few players to start"),tournament_cancelled:o("This tournament was cancelled"),tournament_finished:o("This tournament has finished"),tournament_handed_over:o("This tournament was handed to you"),tournament_won:o("You won"),withdrawn_as_absent:o("You missed your game, and were withdrawn")},hi=({type:t})=>af.includes(t),Lm=t=>[...new Set(t.flatMap(({type:e,text:n})=>n?[]:Rm[e]??[]))];async function Bm({type:t},e){if(!e||!Et(e))return{competition:e};let n=wt(e)?t==="pairings_ready"&&!!await Jn(e):e.progress?.next_round_paired;return{competition:e,hasPairings:n}}async function Dm(t){let{ladder_id:e,tournament_id:n}=t,s=n?await f("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await f("GET /v1/ladders/{ladder_id}",{ladder_id:e??""});return Bm(t,s)}async function Ym(t){let e=t.filter(({game_id:a})=>!a),n=await Promise.all([e.some(a=>a.ladder_id)?C("GET /v1/ladders",{mine:!0}):[],e.some(a=>a.tournament_id)?C("GET /v1/tournaments",{mine:!0}):[]]),s=({ladder_id:a,tournament_id:i})=>n.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(e.map(a=>Bm(a,s(a))));return a=>r[e.indexOf(a)]??{}}function dr(t,e){let{competition:n}=e,s=fo(t)??void 0,r=Gt(t)===s?lf(e):cf(e),a=!n&&t.type==="ladder_closed",i=n&&Et(n)?Gt(t):s;return{heading:r||mf(t,n?.you),needsMe:!!r,page:a?void 0:i}}var cf=({hasPairings:t})=>t&&o("The next pairings are ready");function lf({competition:t}){if(!t?.you)return"";let e=t.you.status==="invited";if(wt(t))return e&&o("You are invited to this ladder");if(e)return o("You are invited to this tournament");let{check_in_open:n,you:s}=t;return n&&Bo(s)&&!s.checked_in&&o("Check in now, or lose your place")}var Bo=t=>["active","paused","waiting"].includes(t?.status??"");function mf({type:t},e){switch(t){case"ladder_invited":return Bo(e)?o("You have joined this ladder"):o("An invitation is closed");case"tournament_invited":return Bo(e)?o("You have joined this tournament"):o("An invitation is closed");case"ladder_removed":return Bo(e)?o("You are back in this ladder"):o("You were removed from this ladder");case"tournament_removed":return Bo(e)?o("You are back in this tournament"):o("You were removed from this tournament");case"membership_paused":return e?.status==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"check_in_opened":return e&&"checked_in"in e&&e.checked_in?o("You have checked in"):o("There is no need to check in now");case"pairings_ready":return o("No pairings are waiting now");default:return Rm[t]??o("There is news")}}var df={clocks_paused:o("The organiser paused the clocks."),clocks_resumed:o("The organiser resumed the clocks."),game_ended:o("The organiser ended the game."),player_forfeited:o("The organiser ruled that a player forfeits."),player_substituted:o("The organiser brought in a substitute."),result_corrected:o("The organiser corrected the result."),table_reseated:o("The organiser dealt the table again."),time_added:o("The organiser added time.")},Gm=(t,e)=>o("{ruling} Reason: {reason}",{ruling:df[t]??o("The organiser made a ruling."),reason:e});var jm=140,Hm={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_started:o("The tournament started this game."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),rival_timed_out:o("A player's time ran out, so a bot took their turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")};function pi({type:t,text:e}){return e?t==="announced"?o("The organiser writes: {text}",{text:e}):Gm(t,e):""}function Fm(t,e){let n=new Set(t.map(({type:i})=>i));n.has("player_forfeited")&&n.delete("forfeited");let s=e.seats[e.you??-1],r=e.status==="running"&&s?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",e.time_outs_to_forfeit-(s?.time_outs??0));return[...n].flatMap(i=>[Hm[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var Wm={challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:Hm.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};async function Um(t){let e=t.tournament_name??t.ladder_name;if(Wm[t.type]||!e)return Wm[t.type];let n=t.text?hf(pi(t)):await uf(t);return n&&o("{name}: {news}",{name:e,news:n})}async function uf(t){if(t.type==="round_started")return o("Your next game has started.");if(t.game_id||!(t.tournament_id||hi(t)))return"";let{heading:e,needsMe:n}=dr(t,await Dm(t));return n||!hi(t)?e:""}function hf(t){let e=[...t];return e.length>jm?`${e.slice(0,jm).join("")}…`:t}var pf=40,ff=5,qm=100,Vm=0;async function Km({signal:t,isReload:e}){if(!_())return ht(401);await z.whenKnown(),z.whenAnyComes(H,t);let[n,s]=await Promise.all([f("GET /v1/me/overview",{}),V()]),r=Number(n.last_notification_id);e||(Vm=r-n.unread_notifications);let a=String(Math.max(0,r-yo)),{items:i}=await f("GET /v1/me/notifications",{after:a,limit:yo}),c=gf(i),[l,d]=await Promise.all([yf(c),Ym(c.map(({latest:p})=>p))]);!t.aborted&&i.some(({read:p})=>!p)&&z.markRead(c[0].latest.id);function h(p){let g=l.get(p.game_id??""),w=p.ladder_name??p.tournament_name;if(g){let{text:y,needsMe:k}=Vn(g);return{heading:y,subject:wf(g,s,w),page:Gt(p),needsMe:k}}return p.game_id&&w?{heading:o("You no longer have this seat"),subject:w,page:fo(p)??void 0}:p.game_id?{heading:o("You gave up your seat"),subject:o("A private table")}:p.type==="server_restored"?{heading:o("The server was restored"),subject:o("Recent turns may be lost")}:{...dr(p,d(p)),subject:w??""}}return{title:o("Inbox"),view:()=>m`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${D(c,p=>$f(p,h(p.latest),l.get(p.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function gf(t){let e=new Map;for(let n of t.toReversed()){let s=Gt(n),r=e.get(s)??{id:s,latest:n,fresh:[]};Number(n.id)>Vm&&r.fresh.unshift(n),e.set(s,r)}return[...e.values()].filter(({fresh:n},s)=>n.length||s<pf)}async function yf(t){let e=t.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;e.length;){let r=e.splice(0,qm).join();n.push(f("GET /v1/games",{ids:r,limit:qm}))}let s=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function wf(t,e,n){let[s,r]=[_e(e,t.title),As(t)];return n?o("{title} with {names}, in {competition}",{title:s,names:r,competition:n}):r?o("{title} with {names}",{title:s,names:r}):s}function $f({latest:t,fresh:e},{heading:n,subject:s,page:r,needsMe:a},i){let c=e.length?e:[t],l=[...i?[Fm(c,i)]:Lm(c).filter(h=>h!==n),...c.map(pi).filter(Boolean).slice(-ff)],d=m`
    <span class="lines">
      <b class=${a?"call":u}>${n}</b>
      <small>${s}</small>
      ${l.filter(Boolean).map(h=>m`<small class="told said" .textContent=${h}></small>`)}
    </span>
    <span class="lines end">
      ${e.length?m`<span class="pill bright">${o("New")}</span>`:u}
      <small>${xt(t.at)}</small>
    </span>
  `;return r?m`<a class="row" href=${r}>${d}</a>`:m`<div class="row">${d}</div>`}var Do=1e3,[Jm,vf]=[2,50],ur={id:"",through:0,notices:[]};async function zn(t){if(!t.organiser_id)return[];let{at:e,where:n}=Tt(t),{id:s,through:r,notices:a}=ur.id===t.id?ur:{id:t.id,through:await bf(t),notices:[]},i=await C(`GET ${e}/feed`,{...n,after:String(r)},Do),c=i.filter(l=>l.type==="announced"||l.type==="ruling_made");return ur={id:s,through:i.at(-1)?.seq??r,notices:[...c.reverse(),...a]},ur.notices}async function bf(t){if("last_feed_seq"in t)return Math.max(0,t.last_feed_seq-Do);let e=async r=>{let a={ladder_id:t.id,after:String(r),limit:1};return(await f("GET /v1/ladders/{ladder_id}/feed",a)).items.length>0},[n,s]=[0,Do];for(;await e(s);)[n,s]=[s,2*s];for(;s-n>Do/2;){let r=(n+s)/2;await e(r)?n=r:s=r}return Math.max(0,s-Do)}function Zn(t){let e=t.slice(Jm,vf);return m`
    ${t.length?D(t.slice(0,Jm),zm,""):u}
    ${e.length?m`<details>
            <summary>${o("Earlier messages and rulings")}</summary>
            ${D(e,zm,"")}
          </details>`:u}
  `}var zm=t=>m`
  <div class="row">
    <span class="lines">
      <small>${kf(t)} · ${xt(t.at)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${t.type==="announced"?t.data.text:t.data.reason}
      ></span>
    </span>
  </div>
`;function kf(t){let e=t.players.map(({username:r})=>r),n=B(e);return t.type==="announced"?o("A message from {names}",{names:n}):{clocks_paused:o("Clocks paused for {names}",{names:n}),clocks_resumed:o("Clocks resumed for {names}",{names:n}),game_ended:o("The game of {names} ended on its scores",{names:n}),player_forfeited:o("A forfeit by {names}",{names:n}),player_substituted:o("{substitute} took over from {name}",{name:e[0],substitute:e[1]??""}),result_corrected:o("The result of {names} corrected",{names:n}),table_reseated:o("A table dealt again for {names}",{names:n}),time_added:o("{time} added for {names}",{time:Jt(t.data.seconds??0),names:n})}[t.data.ruling]??o("A ruling on {names}",{names:n})}function hr(t){let{at:e,where:n}=Tt(t),s=N(async a=>{let i=a.text("text").replaceAll(`\r
`,`
`);await f(`POST ${e}/announcements`,n,{text:i}),a.clear(),j(o("Your message is sent."))}),r=Bs(o("It goes to every member's inbox, and anyone can read it"),"text","");return G(r,o("Send to all"),s,{button:""})}var fi=t=>t.holds.map(e=>m`<p class="note"><span>${_f(e,t)}</span></p>`);function _f({reason:t,until:e},{season:n,table_size:s,member_count:r,you:a}){let i={when:e?Zt(e):"",number:n?.number??0};switch(t){case"ladder_paused":return o("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return o("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return o("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",s-r);case"you_are_paused":return o("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return ot("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>m`<a href="/settings/vacation">${c}</a>`});case"resting":return o("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return o("No new game starts for now.")}}var Yo=50,qe=({rating:t,provisional:e})=>m`${t}${e?m`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> ${o("provisional")}</span>`:u}`,pr=(t,e)=>[_e(e,t.title),t.format==="rated"?o("rated, tables of {size}",{size:t.table_size}):o("by challenge"),$("{count} member","{count} members",t.member_count).replace(" "," "),t.archived_at?o("archived"):t.paused&&o("paused")].filter(Boolean).join(" · "),Qn=t=>["active","paused"].includes(t?.status??"");var Zm=(t,e)=>m`
  <section class="card" aria-label=${o("Your membership")}>
    ${t.you&&Qn(t.you)?Sf(t,t.you,e):[xf(t),fi(t)]}
  </section>
`;function xf(t){let{id:e,you:n,access:s}=t,r=n?.status==="invited",a=s==="open"&&n?.status!=="removed";if(!r&&!a&&!Et(t))return Tf(t);let i={ladder_id:e},c=()=>f("POST /v1/ladders/{ladder_id}/join",i,{}),l=()=>f("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return _()?.guest??!0?m`
      <p>${o("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${$t("/sign-up")}>${o("Sign up to join")}</a>
        <a class="button" href=${$t("/sign-in")}>${o("Sign in")}</a>
      </div>
    `:m`
    <p>${r?o("You are invited to this ladder."):o("You are not in this ladder.")}</p>
    <div class="actions">
      ${nt(o("Join the ladder"),c,{kind:"primary"})}
      ${r?nt(o("Decline"),l):u}
    </div>
  `}function Tf({organiser_username:t,you:e}){let n=_(),s=t?m`<a href=${oe(t)}><bdi>${t}</bdi></a>`:o("the organiser");if(n&&!n.guest){let r=m`<b><bdi>${n.username}</bdi></b>`;return m`<p>
      ${e?.status==="removed"?o("The organiser has removed you from this ladder."):u}
      ${ot("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:r})}
    </p>`}return m`
    <p>
      ${ot("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${$t("/sign-up")}>${o("Sign up")}</a>
      <a class="button" href=${$t("/sign-in")}>${o("Sign in")}</a>
    </div>
  `}function Sf(t,e,n){let{id:s,format:r,holds:a}=t,i={ladder_id:s,if_status:e.status},c=g=>f("POST /v1/ladders/{ladder_id}/join",i,g),l=e.status==="paused",d=q(o("Games at once"),"max_games",{type:"number",value:e.max_games,min:1,max:Yo}),h=N(g=>c({max_games:g.number("max_games")})),p=m`<b>${e.rating}</b>`;return m`
    <p>
      ${e.provisional?ot("Your rating is {rating}, a guess until you have played ten games.",{rating:p}):ot("Your rating is {rating}.",{rating:p})}
      ${a.length?u:Of(r,n)}
    </p>
    ${fi(t)}
    ${r==="rated"&&!l?G(d,o("Set"),h,{kind:"inline",button:""}):u}
    <div class="actions">
      ${l?nt(o("Come back"),()=>c({}),{kind:"primary"}):Af(t)}
      ${Ef(t)}
    </div>
  `}function Of(t,e){return t==="rated"?o("You get a game as soon as there is a new opponent, which can take until another game ends."):e?o("You are in first place, so the challenges come to you."):o("Challenge a member above you to climb.")}function Af({id:t,format:e}){let n=N(()=>f("POST /v1/ladders/{ladder_id}/pause",{ladder_id:t})),s={title:o("Pause, and give up a place?"),text:o("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:o("Pause")};return v(o("Pause"),e==="rated"?n:()=>R(s,n))}function Ef(t){let e=N(()=>f("POST /v1/ladders/{ladder_id}/leave",{ladder_id:t.id})),n=[o("Your running games go on, and your rating is kept."),t.format!=="rated"&&o("If you return, you start last."),t.access!=="open"&&!Et(t)&&o("You will need a new invitation to return.")],s={title:o("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:o("Leave")};return v(o("Leave"),()=>R(s,e),{kind:"quiet"})}var If=2e3,gi=({holds:t})=>t.some(({reason:e})=>e==="season_closing");function fr(t,e){gi(t)&&setTimeout(()=>e.aborted||H(),If)}var yi=({number:t})=>o("Season {number}",{number:t}),Pf=({min_games:t})=>t?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",t):o("Every member gets a final place.");function wi(t,e){let{number:n,status:s,started_at:r,closes_at:a}=e,i=s==="closed"?o("It ran from {start} to {end}.",{start:Q(r),end:Q(a)}):gi(t)?o("Season {number} is closing.",{number:n}):o("Season {number} closes on {when}.",{number:n,when:Zt(a)});return m`<p class="faint">${i} ${Pf(e)}</p>`}function $i(t,{number:e}){let n={ladder_id:t.id,season:e},s=()=>Gn(Vt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${e}.csv`),r=o("Final table of season {number} (CSV)",{number:e});return Et(t)?v(o("CSV"),s,{kind:"small",icon:"download",label:r}):u}function Qm({id:t},e,n){let s=r=>m`<a
      href="/ladders/${t}${r?`?season=${r.number}`:""}"
      aria-current=${r===n?"page":u}
      >${r?yi(r):o("Now")}</a
    >`;return e.length?m`<nav class="tabs" aria-label=${o("Seasons")}>${[void 0,...e].map(s)}</nav>`:u}function Xm(t,e){let{season:n}=t,s=e.filter(({status:a})=>a==="closed"),r=a=>m`
    <div class="row">
      <a class="lines" href="/ladders/${t.id}?season=${a.number}">
        ${X(o("Season {number}: final table",{number:a.number}),o("Closed on {date}",{date:Q(a.closes_at)}))}
      </a>
      ${$i(t,a)}
    </div>
  `;return!n&&!s.length?u:m`
    <section class="card" aria-label=${o("Seasons")}>
      <h2>${o("Seasons")}</h2>
      ${n?wi(t,n):m`<p class="faint">${o("No season is running.")}</p>`}
      ${n&&!gi(t)?m`<div class="actions">${Mf(t,n)}</div>`:u}
      ${s.length?D(s,r,""):u}
    </section>
  `}function Mf({id:t,seasons:e},{number:n}){let s={title:o("Close season {number} now?",{number:n}),text:[o("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),e?o("The next season begins at once, with the same ratings and places."):o("No other season follows.")].join(" "),yes:o("Close the season")},r=()=>f("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:t,season:n});return v(o("Close the season"),()=>R(s,N(r)))}var gr=(t,e)=>D(t,n=>m`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,r)=>s.rank-r.rank).map(s=>Cf(s,n))}
          <small>${[xt(n.finished_at),Nf(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?u:e?.(n)}
      </div>
    `,o("No game has finished yet."));function Nf({annulled:t,annulled_reason:e,correction_reason:n,reason:s}){return t?o("Annulled: {reason}",{reason:e??""}):n?o("Corrected: {reason}",{reason:n}):s==="cancelled"?o("Cancelled, so only leaving counts"):""}function Cf({rank:t,username:e,status:n,rating_before:s,rating_after:r},{annulled:a,reason:i}){let c=r===null||s===null?null:r-s;return m`<span>
    ${a||i==="cancelled"?"":Ht(t)}
    <b><bdi>${e}</bdi></b> ${Ft({status:n})}
    ${c===null?u:vi(c)}
  </span>`}var vi=t=>m`<span class=${t<0?"lost":"gained"}
    >${t<0?"−":"+"}${Math.abs(t)}</span
  >`;var Rf={already_playing:o("playing you"),rematch_too_soon:o("played you lately"),too_many_incoming:o("busy defending"),too_many_outgoing:o("finish a challenge first")};function yr(t,e,n=s=>Bf(t,s)){if(!e.length)return m`<p class="empty">${o("Nobody has joined yet.")}</p>`;let s=r=>m`
    <tr class=${r.account_id===_()?.id?"mine":u}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${os(t.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${Lf(r)}</small>
          </span>
          ${n(r)}
        </span>
      </th>
      <td class="number"><b>${qe(r)}</b></td>
      <td class="number">${r.season_wins??r.wins}/${r.season_games??r.games}</td>
    </tr>
  `;return m`
    <table class="card standings" aria-label=${o("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${o("Place")}</span></th>
          <th>${o("Player")}</th>
          <th class="number">${o("Rating")}</th>
          <th class="number">${e[0].season_games===null?o("Won"):o("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${ut(e,r=>r.account_id,s)}
      </tbody>
    </table>
    ${e.some(r=>r.provisional)?m`<small>${o("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:u}
  `}function Lf(t){return"status"in t?[t.account_id===_()?.id&&o("you"),t.bot_account&&o("a program"),t.status==="paused"&&o("paused"),t.away_until&&o("away until {date}",{date:Q(t.away_until)}),Rf[t.why_not?.code??""]].filter(Boolean).join(", "):t.position===null?o("too few games"):""}function Bf({id:t,clock:e,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return u;let{username:r}=s,a=async()=>{let d=await f("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:t},{username:r});await Z(`/games/${d.id}`)},c=s.away_until&&n&&e.bank_seconds>=Y?o("They are on vacation, so their clock stands still until they are back."):"",l={title:o("Challenge {username}?",{username:r}),text:[o("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:ae(e)}),c].join(" "),yes:o("Challenge"),kind:"primary"};return v(o("Challenge"),()=>R(l,a),{kind:"small primary",label:o("Challenge {username}",{username:r})})}async function td({params:t,query:e,signal:n}){let s={ladder_id:t.id},r=Number(e.get("season")),a=await f("GET /v1/ladders/{ladder_id}",s),i=Qn(a.you)&&!e.has("top")?a.you?.username:void 0,[c,l,d,h,p,g,w]=await Promise.all([V(),r?gt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:r}):gt("GET /v1/ladders/{ladder_id}/standings",{...s,around:i}),gt("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),gt("GET /v1/games",{...s,status:"running",limit:6}),a.you?C("GET /v1/games",{...s,status:"running",mine:!0}):[],C("GET /v1/ladders/{ladder_id}/seasons",s),zn(a)]);z.whenAnyComes(H,n),Pt(n),fr(a,n);let y=`/ladders/${a.id}`,k=g.filter(({status:J})=>J==="closed"),S=k.find(({number:J})=>J===r),b=S??a.season,P=()=>h.items.filter(({you:J})=>J===null),x=!r&&l.items.some(({position:J,account_id:T})=>J===1&&T===_()?.id),F=(l.items[0]?.position??1)>1;return{title:a.name,view:()=>m`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${pr(a,c)}</p>
        </div>
        ${Kn(a)?m`<a class="button" href="${y}/organise"
                >${I("settings")}${o("Organise")}</a
              >`:u}
      </header>
      ${a.description?m`<p class="said" dir="auto" .textContent=${a.description}></p>`:u}
      <div class="columns">
        <div class="stack">
          ${S?u:Df(a,x,p,c)}
          ${w.length&&!S?m`<section class="stack" aria-label=${o("From the organisers")}>
                  <h2>${o("From the organisers")}</h2>
                  ${Zn(w)}
                </section>`:u}
          ${Qm(a,k,S)}
          <div class="heading">
            <h2>
              ${r?o("Season {number}: final table",{number:r}):o("Standings")}
            </h2>
            ${S?$i(a,S):u}
          </div>
          ${b?wi(a,b):u}
          ${F&&!r?m`<a href="${y}?top">${o("Show from the top")}</a>`:u}
          ${yr(a,l.items)} ${_t(l)}
        </div>
        <div class="stack">
          ${P().length?m`<h2>${o("In play")}</h2>
                  ${Ae(P(),c,"")}${_t(h)}`:u}
          <h2>${o("Results")}</h2>
          ${gr(d.items)} ${_t(d)}
          <details class="card">
            <summary>${o("How this ladder works")}</summary>
            ${Yf(a,c)}
          </details>
        </div>
      </div>
    `}}var Df=(t,e,n,s)=>m`
  ${t.archived_at?m`<p class="note">${o("This ladder was archived on {date}. No more games start.",{date:Q(t.archived_at)})}</p>`:Zm(t,e)}
  ${n.length?m`<h2>${o("My games")}</h2>
          ${Ae(n,s,"")}`:u}
`;function Yf(t,e){let{season:n,organiser_username:s}=t,r=e.find(({key:a})=>a===t.title);return m`
    <p>
      ${t.format==="rated"?o("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",t.reach)}
      ${o("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${sr([...s?[[o("Organiser"),m`<a href=${oe(s)}><bdi>${s}</bdi></a>`]]:[],...t.co_organisers.length?[[o("Co-organisers"),B(t.co_organisers.map(({username:a})=>a))]]:[],...n?[[yi(n),o("Closes on {date}",{date:Q(n.closes_at)})]]:[],[o("Clock"),ae(t.clock)],[o("Vacation stops clocks"),t.allow_vacation?o("Yes"):o("No")],[o("Take-backs"),t.allow_take_backs?o("If the others agree"):o("No")],...r?Ss(r,t.options):[]])}
  `}var ed=100,Gf=250,wr="",nd=0;async function od({query:t,isReload:e}){let n=(t.get("search")??"").slice(0,ed);e||(wr=n);let s={order:"active",search:n||void 0},[r,a,i]=await Promise.all([V(),gt("GET /v1/ladders",s),_()?C("GET /v1/ladders",{...s,mine:!0}):[]]),c=h=>m`
    <a class="row" href="/ladders/${h.id}">
      ${se(h.title,"thumbnail")}
      ${X(m`<bdi>${h.name}</bdi>`,`${pr(h,r)} · ${Wf(h)}`)}
      ${Hf(h)}
    </a>
  `,l=()=>a.items.filter(({id:h})=>!i.some(p=>p.id===h)),d=!!n&&!i.length&&!a.items.length;return{title:o("Ladders"),view:()=>m`
      <header class="heading">
        <h1>${o("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${I("plus")}${o("New ladder")}</a>
      </header>
      <p class="faint">${o("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${o("Search by name")}
          placeholder=${o("Search by name")}
          maxlength=${ed}
          .value=${nn(wr)}
          @input=${jf}
        />
        <div role="status">
          ${d?m`<p class="empty">${o("No ladder has “{search}” in its name.",{search:n})}</p>`:u}
        </div>
      </div>
      ${i.length?m`<h2>${o("Mine")}</h2>
              ${D(i,c,"")}`:u}
      ${i.length&&l().length?m`<h2>${o("Others")}</h2>`:u}
      ${l().length?D(l(),c,""):u} ${_t(a)}
    `}}function jf({target:t}){wr=t.value,clearTimeout(nd),nd=setTimeout(()=>{if(!t.isConnected)return;let e=wr.trim();history.replaceState(history.state,"",e?`?${new URLSearchParams({search:e})}`:location.pathname),H()},Gf)}function Wf({last_game_on:t}){if(!t)return o("no games yet");let e=Math.floor(-re(t)/Y);return e<2?o("new games lately"):$("no new game for {count} day","no new game for {count} days",e)}function Hf(t){let{you:e}=t;return e?.status==="invited"?m`<span class="pill bright">${o("Invited")}</span>`:e&&Qn(e)?m`<b>${qe(e)}</b>`:Et(t)?m`<span class="pill">${o("Organiser")}</span>`:u}var Ff=1e3,It={width:420,height:220,left:40,right:12,top:12,bottom:26},Uf=60,qf=50;async function sd({params:{id:t,username:e}}){let[n,s]=await Promise.all([f("GET /v1/ladders/{ladder_id}",{ladder_id:t}),C("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:t,username:e},1e3)]),r=[Ff,...s.map(c=>c.rating)],a=s.map((c,l)=>({...c,change:c.rating-r[l]})),i=c=>m`
    <a class="row" href="/games/${c.game_id}">
      ${X(o("{place} place",{place:Ht(c.rank)}),Q(c.at))}
      ${vi(c.change)}<b>${qe(c)}</b>
    </a>
  `;return{title:o("{username} in {ladder}",{username:e,ladder:n.name}),view:()=>m`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${e}</bdi></h1>
            <p class="faint">
              ${ot("in {ladder}",{ladder:m`<a href="/ladders/${t}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${oe(e)}>${o("Profile")}</a>
        </header>
        ${s.length?m`<div class="card">${Vf(r)}</div>`:u}
        ${D(a.slice(-qf).toReversed(),i,o("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Vf(t){let e=t.length-1,[n,s]=[Math.min(...t),Math.max(...t)],r=[10,25,50,100,250].find(y=>s-n<=4*y)??500,[a,i]=[Math.floor(n/r)*r,(Math.floor(s/r)+1)*r],[c,l]=[It.height-It.bottom,It.width-It.right],d=y=>It.left+y/e*(l-It.left),h=y=>c-(y-a)/(i-a)*(c-It.top),p=Array.from({length:(i-a)/r+1},(y,k)=>a+k*r),g=t.map((y,k)=>`${d(k)},${h(y)}`).join(" "),w=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",e,{first:String(t[0]),last:String(t[e]),best:String(s)});return m`
    <svg
      class="chart"
      viewBox="0 0 ${It.width} ${It.height}"
      role="img"
      aria-label=${w}
    >
      ${p.map(y=>E`
          <path class="level" d="M${It.left} ${h(y)}H${l}" />
          <text x=${It.left-6} y=${h(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${It.left},${c} ${g} ${l},${c}" />
      <polyline points=${g} />
      ${e>Uf?null:t.map((y,k)=>E`<circle cx=${d(k)} cy=${h(y)} r="3.5" />`)}
      <text x=${It.left} y=${It.height-6}>${o("Joined")}</text>
      <text x=${l} y=${It.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",e)}
      </text>
    </svg>
  `}function $r(t){let{at:e,where:n}=Tt(t),s=N(async i=>{let c=i.text("username");await f(`PUT ${e}/co-organisers/{username}`,{...n,username:c}),i.clear()}),r=i=>m`
    <div class="row">
      ${X(m`<bdi>${i.username}</bdi>`,o("Co-organiser"))} ${Kf(t,i)}
    </div>
  `,a=q(o("Name a co-organiser"),"username");return m`
    <p class="faint">
      ${o("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:t.organiser_username??""})}
    </p>
    ${t.co_organisers.length?D(t.co_organisers,r,""):u}
    ${Ue(t)?G(a,o("Appoint"),s,{kind:"inline",button:""}):u}
  `}function Kf(t,{account_id:e,username:n}){let{at:s,where:r}=Tt(t),a=()=>f(`DELETE ${s}/co-organisers/{username}`,{...r,username:n});if(e===_()?.id){let c={title:o("Step down as a co-organiser?"),text:o("Your webhooks for it are deleted. Only the organiser can name you again."),yes:o("Step down")},l=()=>a().then(()=>Z(te(t)));return v(o("Step down"),()=>R(c,l),{kind:"small"})}if(!Ue(t))return u;let i={title:o("Drop {username} as a co-organiser?",{username:n}),text:o("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:o("Drop")};return v(o("Drop"),()=>R(i,N(a)),{kind:"small quiet",label:o("Drop {username}",{username:n})})}function vr(t){let{at:e,where:n}=Tt(t),s={title:wt(t)?o("Hand the ladder over?"):o("Hand the tournament over?"),text:o("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:o("Hand over"),fields:q(o("To this member"),"username")},r=async a=>{await f(`POST ${e}/organiser`,n,{username:a.text("username")}),await Z(te(t))};return v(o("Hand over"),()=>R(s,r))}var yn=(t,e=u)=>m`
  <header class="heading">
    <div class="lines">
      <h1>${o("Organise")}</h1>
      <p>
        <a href=${te(t)}><bdi>${t.name}</bdi></a>
      </p>
    </div>
    ${e}
  </header>
`,Ee=(t,e,n="")=>m`
  <section class="card ${n}" aria-label=${t}>
    <h2>${t}</h2>
    ${e}
  </section>
`,Ve=(t,e)=>m`
  <details class="card folded">
    <summary>${t}</summary>
    <div class="stack">${e}</div>
  </details>
`,br=()=>m`<p class="note">
    ${o("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;var rd=[[5*ct,30],[20*ct,ct],[Y,12*yt],[3*Y,Y],[7*Y,3*Y]].map(([t,e])=>({bank_seconds:t,increment_seconds:e,max_seconds:t})),Jf={standard:o("Standard"),published:o("Published")},zf=o("Each player's time, which runs only on their turn. If it runs out, a bot plays that turn, and the third time-out forfeits the game."),Xn=class t{preset="standard";constructor(e,n){this.titles=e,this.title=e.find(s=>s.key===n)??e[0]}titleField(){let e=s=>{Object.assign(this,new t(this.titles,s)),A()},n=this.titles.map(({key:s,name:r})=>et(s,r));return pt(o("Game"),"title",n,{value:this.title.key,onChange:e})}optionFields(e){let{title:n,preset:s}=this,r=l=>{this.preset=l,A()},a=Object.keys(n[e]).map(l=>et(l,Jf[l]??l)),i=o("Standard is Trunkline's own. Published is as in the board game's rule book."),c=pt(o("Rules"),"preset",a,{value:s,onChange:r,hint:i});return rt(n,bi(n,n[e][s],c))}};function bi(t,e,n){let[s,...r]=t.options.map(a=>Zf(t,a,e[a.key]));return m`
    <div class="pair">${s}${n}</div>
    <details>
      <summary>${o("Fine-tune the rules")}</summary>
      <div class="stack">${rt(JSON.stringify(e),r)}</div>
    </details>
  `}function Zf(t,e,n){let[s,r]=[`options.${e.key}`,e.key==="map"?"":e.description];if(e.type==="boolean")return lt(e.label,s,{on:n,hint:r});if(e.choices){let i=e.choices.map(c=>et(c,Ga(t,e,c)));return pt(e.label,s,i,{value:n,hint:r})}let a={min:e.minimum,max:e.maximum,optional:e.nullable};return q(e.label,s,{type:"number",value:n,hint:r,...a})}function to(t,e){let n=({key:s,type:r,choices:a})=>{let i=`options.${s}`;return r==="boolean"?e.isOn(i):a?a.find(c=>String(c)===e.text(i)):e.text(i)?e.number(i):null};return Object.fromEntries(t.options.map(s=>[s.key,n(s)]))}function kr(t=rd[3],e=zf){let n=new Map([...rd,t].map(s=>[JSON.stringify(s),ae(s)]));return pt(o("Clock"),"clock",[...n],{value:JSON.stringify(t),hint:e})}var _r=t=>JSON.parse(t.text("clock")),et=(t,e)=>[t,e];var ad={kind:"inline",button:""};function xr(t,e,n){let{at:s,where:r}=Tt(t),a=N(async y=>{await f(`POST ${s}/invitations`,r,{username:y.text("username")}),y.clear()}),i=N(y=>f(`POST ${s}/bots`,r,{level:y.text("level")})),c=y=>f(`DELETE ${s}/members/{username}`,{...r,username:y,if_status:"invited"}),l=({username:y})=>m`
    <div class="row">
      ${X(m`<bdi>${y}</bdi>`,o("Invited"))}
      ${nt(o("Withdraw"),()=>c(y),{kind:"small",label:o("Withdraw the invitation of {username}",{username:y})})}
    </div>
  `,[d,h,p]=wt(t)?[o("The ladder's link"),o("The link shows the ladder, but lets nobody in. Invite each player by username."),o("A house bot, for when nobody else waits")]:[o("The tournament's link"),o("The link shows the tournament, but lets nobody in. Invite each player by username."),o("A house bot, to fill a table")],g=e.bot_levels.map(y=>et(y,Mn(y))),w=wt(t)||t.takes_entries;return m`
    ${Yn(d,location.origin+te(t))}
    ${t.access==="open"?u:m`<small>${h}</small>`}
    ${G(q(o("Invite a player"),"username"),o("Invite"),a,ad)}
    ${n.length?D(n,l,""):u}
    ${w?G(pt(p,"level",g,{value:"normal"}),o("Add bot"),i,ad):u}
  `}var Qf=30*Y;function le(t,e){let n=[t.fields,q(o("Reason, which everyone sees"),"reason")],s=async r=>{await e(r.text("reason"),r),j(o("The ruling is made, and its players are told."))};R({...t,fields:n},N(s))}var wn=(t,e,n,s=o("Choose…"))=>pt(t,e,[et("",s),...n.map(r=>et(r,r))]);function eo(t,e){if(t.text(e))return t.text(e);throw new L({status:422,faults:{[e]:{code:"nobody_chosen"}}})}function Go({competition:t,game_id:e}){let{at:n,where:s}=Tt(t);return{at:n,where:{...s,game_id:e}}}function ki(t,e){let{at:n,where:s}=Go(t),r=e?{title:o("{game}: pause the clocks?",{game:t.name}),text:o("Nobody's time runs until you resume them. The players can still take turns, and a round's deadline or a season's close does not move."),yes:o("Pause clocks")}:{title:o("{game}: resume the clocks?",{game:t.name}),text:o("Each clock runs on from where it stopped."),yes:o("Resume clocks")},a=i=>f(`POST ${n}/games/{game_id}/clocks`,s,{paused:e,reason:i});return v(r.yes,()=>le({...r,kind:"primary"},a))}function id(t){let{at:e,where:n}=Go(t),r={value:t.competition.clock.bank_seconds>=Y?Y:5*ct,min:1,max:Qf},a={title:o("{game}: add time?",{game:t.name}),text:o("It is added to what is left on the clock, and cannot be taken away again."),yes:o("Add time"),kind:"primary",fields:[wn(o("For whom"),"username",t.people,o("Every player")),ce(o("Time to add"),"seconds",{...r,units:[ct,yt,Y]})]};return v(a.yes,()=>le(a,(i,c)=>f(`POST ${e}/games/{game_id}/time`,n,{reason:i,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function cd(t){let{at:e,where:n}=Go(t),s=[o("The game ends now, and its players are placed by their scores as they stand."),wt(t.competition)&&o("If nobody has moved, it is dropped instead."),o("It cannot be played on, but you can correct the places.")],r={title:o("{game}: end it on its scores?",{game:t.name}),text:s.filter(Boolean).join(" "),yes:o("End the game")},a=i=>f(`POST ${e}/games/{game_id}/end`,n,{reason:i});return v(o("End on scores"),()=>le(r,a))}function ld(t){let{at:e,where:n}=Go(t),s=[o("They rank below everyone who stays. If others play on, a bot takes their seat."),wt(t.competition)?o("They are paused in the ladder until they come back."):o("If they have made no move, they are also withdrawn from the tournament.")],r={title:o("{game}: have a player forfeit?",{game:t.name}),text:s.join(" "),yes:o("Forfeit"),fields:wn(o("Who forfeits"),"username",t.people)};return v(r.yes,()=>le(r,(a,i)=>f(`POST ${e}/games/{game_id}/forfeit`,n,{reason:a,username:eo(i,"username")})))}function Tr(t,e=[],n=!1){let{at:s,where:r}=Go(t),a=[o("A new game is dealt for those who are ticked, and this one counts for nothing."),!wt(t.competition)&&o("The others are withdrawn as absent. If one turns up in this round, reseat again."),n&&o("The new game does not get the same deals as the other tables.")],i=l=>lt(l,"usernames",{value:l,on:t.seated.includes(l)}),c={title:o("{game}: deal it again?",{game:t.name}),text:a.filter(Boolean).join(" "),yes:o("Deal again"),fields:m`<fieldset>
      <legend>${o("Who plays")}</legend>
      ${[...t.seated,...e].map(i)}
    </fieldset>`};return v(o("Reseat"),()=>le(c,(l,d)=>{let h=d.all("usernames");if(h.length<2)throw new L({status:422,detail:o("Tick at least two players.")});return f(`POST ${s}/games/{game_id}/reseat`,r,{reason:l,usernames:h})}))}function jo(t,e,n,s="small"){let{at:r,where:a}=Tt(t),i=n.map((h,p)=>et(String(p+1),Ht(p+1))),c=({username:h,rank:p})=>pt(h,`ranks.${h}`,i,{value:String(p)}),l={title:o("Correct this result?"),text:wt(t)?o("Ratings and places are worked out again. Players can share a place."):o("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:o("Correct"),kind:"primary",fields:m`<div class="pair places">${n.map(c)}</div>`},d=(h,p)=>{let g=Object.fromEntries(n.map(({username:w})=>[w,p.number(`ranks.${w}`)]));return f(`POST ${r}/results/{game_id}/correct`,{...a,game_id:e},{reason:h,ranks:g})};return v(o("Correct"),()=>le(l,d),{kind:s})}var Xf=250,tg=16,Sr=new Set,Or=({ladder_id:t,tournament_id:e})=>t??e??null;async function no(t){let e=await C("GET /v1/me/channels",{}),n=async s=>({...s,latest:(await md(s,1))[0]});return Promise.all(e.filter(s=>Or(s)===t).map(n))}var md=async({id:t},e)=>(await f("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:t,limit:e})).items;function Wo(t,e=!1){let n=!Sr.has(t.id)&&!!dd(t),s=eg(t,e);return m`<span role="status" class=${n?"lost":u}>${s}</span>`}var dd=({latest:t,last_error:e})=>t?t.error:e;function eg(t,e){let{id:n,kind:s,latest:r}=t,a=dd(t);if(Sr.has(n))return o("Sending a test…");if(!r)return a?o("The last message failed. {why}",{why:a}):"";let i={when:xt(r.at),why:a??""},c=r.type==="test";return a?c?o("A test failed {when}. {why}",i):o("The last message failed {when}. {why}",i):e?o("The last mail was kept for the host {when}, and not sent.",i):c?s==="email"?o("The mail server took a test {when}. Look for it in your mailbox.",i):s==="webhook"?o("A test arrived {when}.",i):o("The push service took a test {when}. If none showed, check this device's settings.",i):o("The last message was sent {when}.",i)}function Ar(t,e=""){let n=N(async()=>{let{message_id:r}=await f("POST /v1/me/channels/{channel_id}/test",{channel_id:t.id});await ng(t,r)||j(o("The server has yet to send the test. Its outcome will show beside the Test button."))}),s=()=>(Sr.add(t.id),n().finally(()=>Sr.delete(t.id)));return v(o("Test"),s,{kind:e})}async function ng(t,e){for(let n=1;n<=tg;n++)if(await vt(n*Xf),(await md(t,10)).some(({message_id:s})=>s===e))return!0;return!1}function oo(t,e={}){let n=t.filter(({kind:r})=>r==="webhook"),s=N(async r=>{let a=r.text("url");await og(a,Or(e));let i=await f("POST /v1/me/channels",{},{kind:"webhook",url:a,...e});r.clear(),i.format==="standard"&&i.secret&&Ds(o("The webhook's signing secret"),i.secret)});return m`
    ${n.length?D(n,sg,""):u}
    ${G(q(o("Webhook address"),"url",{type:"url"}),o("Add"),s,{kind:"inline",button:""})}
  `}async function og(t,e){let n=a=>ud(a)?.href.split("#")[0]??a,s=(await C("GET /v1/me/channels",{})).some(a=>Or(a)===e&&!a.token_id&&n(a.url??"")===n(t)),r=o("That webhook is here already. For a new secret, remove it and add it again.");if(s)throw new L({status:409,detail:r})}function sg(t){let e={channel_id:t.id},n=ud(t.url??"")?.host??t.url?.split("/")[2]??"",s=()=>f("PATCH /v1/me/channels/{channel_id}",e,{active:!0}),r=N(()=>f("DELETE /v1/me/channels/{channel_id}",e)),a={title:o("Remove this webhook?"),text:o("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:n}),yes:o("Remove")};return m`
    <div class="row wrapping">
      ${X(n,m`${t.active?o("On."):o("Off.")} ${Wo(t)}`)}
      <div class="actions">
        ${t.active?Ar(t,"small"):nt(o("Turn on"),s,{kind:"small"})}
        ${v(o("Remove"),()=>R(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var ud=t=>URL.canParse(t)?new URL(t):null;var rg=o("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Ho=t=>[q(o("Name"),"name",{value:t?.name}),Bs(o("Description (optional)"),"description",t?.description??"")],Fo=t=>({name:t.text("name"),description:t.text("description").replaceAll(`\r
`,`
`)}),Ir=t=>m`
  ${kr(t?.clock,rg)} ${ag(t)}
  ${lt(o("By invitation only"),"invitation",{on:t?.access==="invitation"})}
  ${lt(o("Vacation stops the clocks"),"allow_vacation",{on:t?.allow_vacation??!0,hint:o("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${lt(o("Allow take-backs"),"allow_take_backs",{on:t?.allow_take_backs,hint:o("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${lt(o("Players' own programs may join"),"allow_bots",{on:t?.allow_bots,hint:t?.allow_bots?o("Unticking this removes those that have joined."):""})}
`,Pr=t=>({clock:_r(t),access:t.isOn("invitation")?"invitation":"open",allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs"),allow_bots:t.isOn("allow_bots")});function ag(t){let{season:e,seasons:n}=t??{},s=e?o("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:e.number,date:Q(e.closes_at)}):o("Leave it empty for no seasons. No game starts in a season's last sixth.");return[ce(o("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[Y,yt],min:ct,max:1100*Y,optional:!0,hint:s}),Er(o("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function Mr(t){let e=t.seconds("seasons.length_seconds");return e?{length_seconds:e,min_games:t.number("seasons.min_games")}:null}function hd(t){return t.format==="rated"?[ce(o("Wait for a better pairing"),"pairing_wait_seconds",{value:t.pairing_wait_seconds,units:[ct,1,yt,Y],min:0,max:30*Y,hint:o("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),lt(o("Review pairings"),"review_pairings",{on:t.review_pairings,hint:o("New games wait on this page until an organiser starts them.")})]:[Er(o("Members above that can be challenged"),"reach",t.reach,1,100),Er(o("Games at once as the challenger"),"max_outgoing",t.max_outgoing,1,Yo),Er(o("Games at once as the defender"),"max_incoming",t.max_incoming,1,Yo),ce(o("Wait before a pair can play again"),"rematch_wait_seconds",{value:t.rematch_wait_seconds,units:[Y,yt],min:0,max:90*Y})]}var pd=(t,{format:e})=>e==="rated"?{pairing_wait_seconds:t.seconds("pairing_wait_seconds")??0,review_pairings:t.isOn("review_pairings")}:{reach:t.number("reach"),max_outgoing:t.number("max_outgoing"),max_incoming:t.number("max_incoming"),rematch_wait_seconds:t.seconds("rematch_wait_seconds")??0},Er=(t,e,n,s,r)=>q(t,e,{type:"number",value:n,min:s,max:r});var ig=["options","clock","allow_vacation","allow_take_backs"];function Cr(t,e){if(t.archived_at){let s=r=>fd(t,Nr(Fo(r),t));return G(Ho(t),o("Save settings"),s)}let n=m`
    ${Ho(t)} ${bi(e,t.options)} ${Ir(t)}
    ${hd(t)}
    ${lt(o("Paused"),"paused",{on:t.paused,hint:o("No new games. Running ones go on.")})}
  `;return G(n,o("Save settings"),async s=>{let r=Nr(to(e,s),t.options),a={...Fo(s),...Pr(s),...pd(s,t),paused:s.isOn("paused")};await fd(t,{...Nr(a,t),...!_i(r)&&{options:r},...await cg(Mr(s),t)})})}var Nr=(t,e)=>Object.fromEntries(Object.entries(t).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(e[n]))),_i=t=>Object.keys(t).length===0;async function cg(t,{id:e,seasons:n}){if(!t)return n?{seasons:null}:{};let s=Nr(t,n??{});if(_i(s))return{};let r=await f("GET /v1/ladders/{ladder_id}",{ladder_id:e}),a={...t,...r.seasons,...s};return{seasons:"length_seconds"in s?{...a,quiet_seconds:void 0}:a}}async function fd(t,e){if(_i(e))j(o("You changed nothing, so nothing was saved."));else{let n=await f("PATCH /v1/ladders/{ladder_id}",{ladder_id:t.id},e),s=[o("Saved."),ig.some(r=>r in e)&&o("Running games keep their rules."),"seasons"in e&&lg(t,n)];j(s.filter(Boolean).join(" "))}await H()}function lg(t,{season:e,seasons:n}){if(!e)return"";let{number:s}=e;return t.season?n?o("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):o("Season {number} runs to its close, and no other follows it.",{number:s}):o("Season {number} has begun.",{number:s})}var gd=(t,e)=>({title:o("Organising {name}",{name:t.name}),view:()=>m`
    <div class="narrow stack">
      ${yn(t)} ${br()}
      <section class="card">
        <h2>${o("Settings")}</h2>
        ${Cr(t,e)}
      </section>
      ${t.organiser_id?m`<div class="actions">${xi(t)}</div>`:u}
    </div>
  `});function xi(t){let{id:e,archived_at:n}=t,s={ladder_id:e},r={title:o("Delete this ladder?"),text:o("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:o("Delete")},a=async()=>{await f("DELETE /v1/ladders/{ladder_id}",s),await Z("/ladders")};return[vr(t),n?u:v(o("Delete the ladder"),()=>R(r,a))]}var Rr=({seats:t})=>t.flatMap(({username:e,status:n,bot_level:s})=>e&&n==="playing"&&!s?e:[]);function Lr({seats:t,waiting_on:e}){let n=e.map(a=>t[a]);if(!n.length)return o("Being scored");let s=B(n.map(({username:a})=>a??"")),{deadline:r}=n[0];return[o("Waiting for {names}",{names:s}),r&&zt(r)].filter(Boolean).join(" · ")}var Br=(t,e)=>[e===!0?u:ki(t,!0),e===!1?u:ki(t,!1),id(t),cd(t),t.people.length?ld(t):u],Dr=t=>m`<a class="button" href="/games/${t}">${o("Open the game")}</a>`,Yr=({title:t,notes:e,arePaused:n},s)=>m`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${t}
          ${n?m`<span class="pill bright">${o("Clocks paused")}</span>`:u}</b
        >
        ${e.filter(Boolean).map(r=>m`<small>${r}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var yd=(t,e)=>e.items.length?m`<section class="stack" aria-label=${o("In play")}>
        <div>
          <h2>${o("In play")}</h2>
          <p class="faint">${o("Tap a game to make a ruling.")}</p>
        </div>
        ${D(e.items,n=>mg(t,n),"")} ${_t(e)}
      </section>`:u;function mg(t,e){let n=e.seats.map(({username:i})=>i??""),[s,r]=[B(n),e.clocks_paused],a={competition:t,game_id:e.id,name:s,seated:n,people:Rr(e)};return Yr({title:s,notes:[Lr(e)],arePaused:r},[Br(a,r),dg(a),t.archived_at?u:Tr(a),Dr(e.id)])}function dg({competition:t,game_id:e,people:n}){let s={title:o("Substitute a player?"),text:o("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:o("Substitute"),fields:[wn(o("Who goes"),"username",n),q(o("The member who takes their seat"),"substitute")]};return v(s.yes,()=>le(s,(r,a)=>f("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:t.id,game_id:e},{reason:r,username:eo(a,"username"),substitute:a.text("substitute")})))}async function wd({params:t,signal:e}){let n={ladder_id:t.id},s=await f("GET /v1/ladders/{ladder_id}",n);if(!_())return ht(401);if(!Kn(s))return ht(403,o("Only its organiser can do that."));let r=(await V()).find(({key:w})=>w===s.title);if(Pt(e),!Et(s))return gd(s,r);let[a,i,c,l,d,h,p,g]=await Promise.all([gt("GET /v1/ladders/{ladder_id}/standings",n),C("GET /v1/ladders/{ladder_id}/invitations",n),gt("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),no(s.id),C("GET /v1/ladders/{ladder_id}/seasons",n),gt("GET /v1/games",{...n,status:"running",limit:6}),Jn(s),zn(s)]);return z.whenAnyComes(H,e),fr(s,e),Cm(p,e),{title:o("Organising {name}",{name:s.name}),view:()=>m`
      ${yn(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?ug(s,p):u}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Bring players in")}</h2>
            ${xr(s,r,i)}
          </section>
          ${yd(s,h)}
          ${Ee(o("Message all"),[hr(s),Zn(g)])}
          ${Xm(s,d)}
          <h2>${o("Members")}</h2>
          ${yr(s,a.items,w=>pg(n,w))}
          ${_t(a)}
          <h2>${o("Results")}</h2>
          ${gr(c.items,w=>hg(s,w))}
          ${_t(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Set a game")}</h2>
            ${gg(n,s)}
          </section>
          <section class="card">
            <h2>${o("Post to a chat")}</h2>
            <p class="faint">
              ${o("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${oo(l,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${o("Settings")}</h2>
            ${Cr(s,r)}
          </section>
          ${Ee(o("Co-organisers"),$r(s))}
          <section class="card">
            <h2>${o("Records and handover")}</h2>
            ${yg(n,s)}
          </section>
        </div>
      </div>
    `}}var ug=(t,e)=>Ee(o("Next pairings"),e?mr(t,e):m`<p>
          ${o("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"now"),hg=(t,e)=>m`
  <span class="lines end">
    ${e.reason==="cancelled"?u:jo(t,e.game_id,e.players,"small quiet")}
    ${fg({ladder_id:t.id},e)}
  </span>
`;function pg(t,{username:e}){let n=o("Their running games go on. Only an invitation lets them back."),s=()=>R({title:o("Remove {username}?",{username:e}),text:n,yes:o("Remove")},N(()=>f("DELETE /v1/ladders/{ladder_id}/members/{username}",{...t,username:e})));return v(o("Remove"),s,{kind:"small quiet",label:o("Remove {username}",{username:e})})}function fg(t,{game_id:e}){let n={title:o("Annul this result?"),text:o("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:o("Annul"),fields:q(o("Reason, which everyone sees"),"reason")},s=r=>f("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...t,game_id:e},{reason:r.text("reason")});return v(o("Annul"),()=>R(n,N(s)),{kind:"small quiet"})}function gg(t,{table_size:e}){let n=Array.from({length:e},(a,i)=>`usernames.${i}`),s=async a=>{let i=await f("POST /v1/ladders/{ladder_id}/games",t,{usernames:n.map(a.text)});await Z(`/games/${i.id}`)},r=n.map((a,i)=>q(o("Player {number}",{number:i+1}),a));return G(m`<div class="pair">${r}</div>`,o("Start the game"),s,{button:""})}function yg(t,e){let n=(s,r)=>v(s,()=>Gn(Vt(`GET /v1/ladders/{ladder_id}/${r}.csv`,t),`${r}.csv`),{icon:"download"});return m`
    <div class="actions">
      ${n(o("Standings (CSV)"),"standings")} ${n(o("Results (CSV)"),"results")}
      ${Ue(e)||_()?.admin?xi(e):u}
    </div>
  `}var wg=[et("rated",o("Rated: the server pairs the members")),et("challenge",o("Challenge: members pick whom to play"))];async function $d(){let t=new Xn(await V(),null),e="rated",n=i=>{e=i,A()},s=()=>Array.from({length:t.title.max_players-1},(i,c)=>et(c+2,$("{count} player","{count} players",c+2))),r=()=>m`
    ${Ho()} ${t.titleField()}
    ${pt(o("Format"),"format",wg,{value:e,onChange:n})}
    ${e==="rated"?pt(o("Table size"),"table_size",s()):u}
    ${t.optionFields("ladder_presets")} ${Ir()}
  `,a=async i=>{let c={...Fo(i),...Pr(i),options:to(t.title,i),seasons:Mr(i),title:t.title.key,format:e,table_size:i.number("table_size")||2},{id:l}=await f("POST /v1/ladders",{},c);await Z(`/ladders/${l}`)};return{title:o("New ladder"),view:()=>m`
      <div class="narrow stack">
        <h1>${o("New ladder")}</h1>
        ${_()?.guest??!0?m`<p class="note">
                <span>${o("An organiser needs an account.")}</span>
                <a class="button small" href=${$t("/sign-up")}>${o("Sign up")}</a>
              </p>`:G(r(),o("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function vd({query:t}){let e=new Xn(await V(),t.get("title")),n=t.get("invite"),s=[{choice:n?"invite":"open"}],r=()=>s.slice(0,e.title.max_players-1);function a(l,d){let h=d+1,p=[et("open",o("Anyone with the link")),et("invite",o("A player by name")),...e.title.bot_levels.map(y=>et(y,Mn(y)))],g=y=>{l.choice=y,A()},w=()=>s=r().filter(y=>y!==l);return m`
      <div class="seat-fields">
        ${Bt(h)}
        <div class="stack">
          ${pt(o("Player {number}",{number:h+1}),`seats.${h}.kind`,p,{value:l.choice,onChange:g})}
          ${l.choice==="invite"?q(o("Their username"),`seats.${h}.username`,{value:d?null:n}):u}
        </div>
        ${r().length>=e.title.min_players?kt("x",o("Remove player {number}",{number:h+1}),w):u}
      </div>
    `}async function i(l){let d=r().map(({choice:g},w)=>g==="invite"?{kind:g,username:l.text(`seats.${w+1}.username`)}:g==="open"?{kind:g}:{kind:"bot",level:g}),h={title:e.title.key,seats:[{kind:"me"},...d],options:to(e.title,l),clock:_r(l),visibility:l.isOn("public")?"public":"private"};await ge();let p=await f("POST /v1/games",{},h);await Z(`/games/${p.id}`)}let c=()=>m`
    ${e.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${ut(r(),l=>l,a)}
      ${r().length<e.title.max_players-1?v(o("Add a player"),()=>s=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):u}
    </fieldset>
    ${e.optionFields("presets")} ${kr()}
    ${lt(o("Public"),"public",{on:t.has("public"),hint:o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:o("New game"),view:()=>m`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${G(c(),o("Create game"),i,{kind:"card long"})}
      </div>
    `}}async function bd({params:t}){let[e,n,s]=await Promise.all([f("GET /v1/players/{username}",{username:t.username}),V(),_()?C("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=e,c={date:Q(e.created_at)},d=s.some(y=>y.account_id===a)?nt(o("Unblock"),()=>f("DELETE /v1/me/blocks/{username}",{username:r})):nt(o("Block"),()=>f("PUT /v1/me/blocks/{username}",{username:r})),h=m`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${_()?d:u}
  </div>`,p=({title:y,games:k,wins:S})=>m`
    <div class="row">
      ${se(y,"thumbnail")}
      ${X(_e(n,y),$("Won {wins} of {count} game","Won {wins} of {count} games",k,{wins:S}))}
    </div>
  `,g=y=>m`
    <a class="row" href=${os(y.ladder_id,r)}>
      ${X(y.ladder_name,$("{count} game","{count} games",y.games))}<b
        >${qe(y)}</b
      >
    </a>
  `,w=y=>m`
    <a class="row" href="/games/${y.game_id}">
      ${X(_e(n,y.title),Q(y.created_at))}
      <span>${o("{place} of {players}",{place:Ht(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>m`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${e.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:Q(i)}):""}
          </p>
        </div>
        ${a===_()?.id?u:h}
      </header>
      ${D(e.records,p,o("No finished games yet."))}
      ${e.ratings.length?m`<h2>${o("Ladders")}</h2>
              ${D(e.ratings,g,"")}`:u}
      ${e.recent_games.length?m`<h2>${o("Recent games")}</h2>
              ${D(e.recent_games,w,"")}`:u}
    `}}var kd=t=>m`<b>${t}</b>`;async function _d({params:t}){let e=(await V()).find(({key:n})=>n===t.title);return!e||!(e.key in He)?ht(404):{title:o("How to play {title}",{title:e.name}),view:()=>m`
      <article class="card prose narrow">
        ${se(e.key,"banner")}
        <h1>${e.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${e.key}">${o("Learn to play")}</a>
          ${v(o("Play a bot"),()=>xo(e))}
        </div>
        ${He[e.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${ot("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:kd})}
        </p>
        <p>
          ${ot("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:kd})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var $g=[et("auto",o("As the device has it")),et("light",o("Light")),et("dark",o("Dark"))];async function xd(){let[t,e,{mail:n},{items:s}]=await Promise.all([sn(),C("GET /v1/me/blocks",{}),ye(),f("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>m`
    <div class="row">
      ${X(a,o("Since {date}",{date:Q(i)}))}
      ${nt(o("Unblock"),()=>f("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:o("Unblock {name}",{name:a})})}
    </div>
  `;return()=>m`
    <section class="card">
      <h2><bdi>${t.username}</bdi></h2>
      ${t.guest?m`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:u}
      <div class="actions">
        ${t.guest?m`<a class="button primary" href=${$t("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:v(o("Sign out"),()=>$c().then(()=>Z("/")))}
        <a class="button quiet" href=${oe(t.username)}>${o("My profile")}</a>
      </div>
      ${pt(o("Colours"),"theme",$g,{value:Ta(),onChange:Vc})}
    </section>
    ${t.guest?u:[vg(t,n),bg(t,s[0])]}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${D(e,r,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${_g(t)}
  `}function vg({email:t,email_verified:e,pending_email:n},s){let r=n??(e?null:t)??"",a=N(async h=>{await f("PUT /v1/me/email",{},{email:h.text("email")||null,password:h.exact("password")}),h.clear(),j(o("Saved."))}),i=async()=>{await f("POST /v1/me/email/resend",{}),j(s==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,l]=s==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],d=[q(o("Email address"),"email",{type:"email",value:n??t,optional:!0,autocomplete:"email"}),Ge("current",o("Your password"))];return m`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${s==="sent"?u:m`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?m`<p class="note">
              <span>${c}</span>
              ${v(l,i,{kind:"small"})}
            </p>`:u}
      ${G(d,o("Save address"),a,{button:""})}
    </section>
  `}function bg({username:t},e){let n=N(async r=>{await f("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),j(o("Your password is changed, and your other devices are signed out."))}),s=[m`<input hidden autocomplete="username" value=${t} />`,Ge("current",o("Current password")),Ge("new",o("New password"),"new_password")];return m`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${G(s,o("Change password"),n,{button:""})}
    ${e?kg(e):u}
  </section>`}function kg({at:t,devices:e,personal_tokens:n,webhooks:s,email_addresses:r}){let a={[o("Devices signed out")]:e,[o("Personal tokens revoked")]:n,[o("Webhooks removed")]:s,[o("Email addresses dropped")]:r},i=Object.entries(a).filter(([,l])=>l.length),c=([l,d])=>m`<div class="row">${X(l,B(d))}</div>`;return m`<h3>${o("Last changed on {date}",{date:Q(t)})}</h3>
    ${D(i,c,o("There was nothing to revoke."))}`}function _g({guest:t}){let e={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:t?void 0:Ge("current")},n=async s=>{await bc(s.exact("password")||null),await Z("/")};return m`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${v(o("Download it all"),()=>Gn(Vt("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${v(o("Delete account"),()=>R(e,n))}
      </div>
    </section>
  `}async function Sd(t){let[{mail:e,types:n},s,r]=await Promise.all([ye(),no(null),sn()]);Pt(t);let a=s.find(({id:g})=>g===hs()),i=s.find(({kind:g})=>g==="email"),c=e!=="sent",l={enable:Wc,on:o("Turn on push"),off:o("Turn off push")},d={enable:()=>i?Si(i,{active:!0}):f("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},h=g=>m`<a href="/settings/account">${g}</a>`,p=()=>m`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?m`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:u}
      ${r.email_verified?Td(i,n,d):m`<p class="faint">
              ${ot("First add and confirm an address, under <link>Account</link>.",{link:h})}
            </p>`}
    </section>
  `;return()=>m`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${jc()?Td(a,n,l):m`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${e==="none"?u:p()}
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${oo(s)}
    </section>
  `}var Si=({id:t},e)=>f("PATCH /v1/me/channels/{channel_id}",{channel_id:t},e),Ti=({types:t},e)=>t?.includes(e)??!0;function Td(t,e,{enable:n,on:s,off:r,isOnlyKept:a}){if(!t?.active)return m`
      ${a?u:m`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${t?.last_error?m`<p>${Wo(t)}</p>`:u}
      <div class="actions">${nt(s,n,{kind:"primary"})}</div>
    `;let i=N(async l=>{await xg(t,e,l.all("types")),j(o("Saved."))}),c=Object.entries(e).map(([l,d])=>lt(d,"types",{value:l,on:Ti(t,l)}));return m`
    <p>${o("It is on.")} ${Wo(t,a)}</p>
    <div class="actions">
      ${nt(r,()=>Si(t,{active:!1}))} ${Ar(t)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${G(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function xg(t,e,n){let s=(await C("GET /v1/me/channels",{})).find(({id:i})=>i===t.id)??t,r=Object.keys(e),a=r.filter(i=>n.includes(i)===Ti(t,i)?Ti(s,i):n.includes(i));await Si(t,{types:a.length<r.length?a:null})}var Tg=[et(30*Y,Jt(30*Y)),et(365*Y,o("A year")),et(0,o("Until revoked"))],Od={public:{name:ft("scope","Watch"),hint:o("See only what is public, as a scoreboard does.")},read:{name:ft("scope","Read"),hint:o("See your games, secret cards too.")},play:{name:ft("scope","Play"),hint:o("Read, and take turns as you.")},organise:{name:ft("scope","Organise"),hint:o("Create and run your ladders and tournaments.")}};async function Ad(){let[t,e]=await Promise.all([C("GET /v1/me/tokens",{}),C("GET /v1/me/devices",{})]),n=N(async i=>{let{token:c}=await f("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),Ds(o("Your new token"),c)}),s=Object.entries(Od).map(([i,{name:c,hint:l}])=>lt(c,"scopes",{value:i,on:i==="public",hint:l})),r=m`
    <div class="pair">
      ${q(o("Name"),"name")} ${pt(o("Lasts for"),"expires_in_seconds",Tg)}
    </div>
    ${Dl(o("It may"),s)}
  `,a=i=>m`<a href="/docs" target="_blank">${i}</a>`;return()=>m`
    <section class="card" aria-label=${o("Personal tokens")}>
      <h2>${o("Personal tokens")}</h2>
      <p class="faint">
        ${ot("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${t.length?D(t,Sg,""):u}
      ${G(r,o("Create token"),n)}
    </section>
    <section class="card" aria-label=${o("Signed-in devices")}>
      <h2>${o("Signed-in devices")}</h2>
      ${D(e,Og,"")}
    </section>
  `}var Ed=({last_used_at:t})=>t?o("Used {when}",{when:xt(t)}):o("Never used");function Sg(t){let{id:e,name:n,scopes:s,expires_at:r}=t,a=[B((s??[]).map(l=>Od[l]?.name??l)),Ed(t),r&&o("Ends on {date}",{date:Q(r)})],i=()=>f("DELETE /v1/me/tokens/{token_id}",{token_id:e}),c={title:o("Revoke {name}?",{name:n}),text:o("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:o("Revoke")};return m`<div class="row">
    ${X(n,a.filter(Boolean).join(" · "))}
    ${v(o("Revoke"),()=>R(c,N(i)),{kind:"small",label:o("Revoke {name}",{name:n})})}
  </div>`}function Og(t){let{id:e,name:n,current:s}=t,r=()=>f("DELETE /v1/me/devices/{device_id}",{device_id:e});return m`<div class="row">
    ${X(n,s?o("This one"):Ed(t))}
    ${s?u:nt(o("Sign out"),r,{kind:"small",label:o("Sign out {name}",{name:n})})}
  </div>`}var Id=yt;async function Pd(t){let e=await f("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=e;Pt(t);let i={left:Jt(s),most:Jt(r)},c=n?o("Away until {when}",{when:Zt(n)}):o("Going away?");return()=>m`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(Y/a))}
        <progress value=${s/r}></progress>
      </label>
      ${Ag(e)}
    </section>
  `}function Ag({away_until:t,bank_seconds:e}){if(t){let r=()=>f("DELETE /v1/me/vacation",{});return m`<div class="actions">
      ${nt(o("I am back"),r,{kind:"primary"})}
    </div>`}if(e<Id)return m`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=N(r=>f("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=ce(o("Time away"),"seconds",{units:[Y,yt],min:Id,max:e,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return G(s,o("Start vacation"),n)}var Md=[["account",o("Account"),xd],["notifications",o("Notifications"),Sd],["vacation",o("Vacation"),Pd],["tokens",o("Tokens"),Ad]];async function Oi({params:{section:t="account"},signal:e}){let[,n,s]=Md.find(([i])=>i===t)??[];if(!n||!s)return ht(404);if(!_())return ht(401);let r=await s(e),a=Md.map(([i,c])=>m`<a href="/settings/${i}" aria-current=${i===t?"page":u}
        >${c}</a
      >`);return{title:n,view:()=>m`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var Nd=o("This server sends no mail. If you forget your password, its host can reset it.");async function Cd({query:t}){let e=async a=>{let i=!a.isOn("leave_games");await yc(a.text("username"),a.exact("password"),{bringsGames:i}),ps().catch(()=>{}),await Yd(t)},n=m`<a href="/forgot-password">${o("Forgot your password?")}</a>`,s=()=>[Eg(),Ai(),Ge("current"),_()?.guest?lt(o("The guest's games are not mine"),"leave_games",{hint:o("Then the guest resigns them, and is deleted.")}):u],r=ot("New here? <link>Sign up</link>",{link:Bd("/sign-up")});return Gr(o("Sign in"),()=>G(s(),o("Sign in"),e,{beside:n}),r)}function Eg(){let t=_();if(!t)return u;let e=t.guest?o("The games that you have played here as a guest come with you."):o("You are signed in as {name}. Signing in again signs that account out here.",{name:t.username});return m`<p class="note">${e}</p>`}async function Rd({query:t}){let{mail:e}=await ye(),n=async a=>{await wc({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Yd(t)},s=()=>{let a=_();if(a&&!a.guest)return m`
        <p>
          ${o("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Dd(t)}>${o("Go on")}</a>
        </div>
      `;let i=m`
      <p class="faint">
        ${o("Play on any device, and join ladders.")} ${a?o("Your games come with you."):""}
      </p>
      ${Ai()} ${Ge("new")}
      ${q(o("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:e==="sent"?o("The only way to reset a forgotten password."):Nd})}
    `;return G(i,o("Sign up"),n,{isCheckedByServer:!0})},r=ot("Have an account? <link>Sign in</link>",{link:Bd("/sign-in")});return Gr(o("Sign up"),s,_()?.guest===!1?u:r)}async function Ld(){let t=o("Reset your password"),e=m`<a href="/sign-in">${o("Back to signing in")}</a>`;if((await ye()).mail!=="sent")return Gr(t,()=>m`<p>${Nd}</p>`,e);let n=!1,s=async i=>{let c=i.text("username");await f("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=o("If that account has a confirmed address, a link is on its way. It works for an hour.");return Gr(t,()=>n?m`<p role="status">${r}</p>`:G(Ai(o("Username or email")),o("Send a link"),s),e)}var Ai=(t=o("Username"))=>q(t,"username",{autocomplete:"username"}),Bd=t=>e=>m`<a href="${t}${location.search}">${e}</a>`,Gr=(t,e,n)=>({title:t,tellsOfSigningOut:!0,view:()=>m`
    <div class="narrow slim stack">
      <h1>${t}</h1>
      <div class="card">${e()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function Dd(t){let e=t.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(e)?e:"/"}var Yd=t=>Z(Dd(t),{replace:!0});async function Gd({signal:t}){let[e,n,s]=await Promise.all([V(),gt("GET /v1/games",{visibility:"public",status:"open",limit:50}),gt("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Pt(t);let r=o("Nobody is waiting. Open a table, and others can join it.");return{title:o("Tables"),view:()=>m`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${I("plus")}${o("Open a table")}</a>
      </header>
      ${Ae(n.items.filter(Fe),e,r)} ${_t(n)}
      <h2>${o("Games to watch")}</h2>
      ${Ae(s.items,e,o("No public game is being played now."))}
      ${_t(s)}
    `}}var jd=2e3,Hd=({id:t})=>f("GET /v1/tournaments/{tournament_id}",{tournament_id:t});function Fd(t,e){Pt(e);let n=async()=>{if(e.aborted)return;let s=document.hidden?t:await Hd(t).catch(()=>t);if(e.aborted)return;t.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(t)?H():setTimeout(n,jd)};t.finished_at||setTimeout(n,jd)}var Ei=()=>new L({status:409,detail:o("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Wd=({status:t,check_in_open:e,progress:n})=>[t,e,n?.stage,n?.round].join();async function Uo(t){if(Wd(await Hd(t))!==Wd(t))throw Ei()}var Ig=50;async function Ud({id:t,progress:e},n){let s={tournament_id:t},r=async h=>{if(!h)return[];let p=await gt("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;p.next;)await p.extend();return p.items},a=e?e.stage-(e.round?0:1):0,[i,c]=await Promise.all([r(a),e?.round_running?f("GET /v1/games",{...s,status:"running",limit:Ig}):{items:[]}]),l=n>0&&n<a?n:a,d=l===a?i:await r(l);return{running:i.find(({finished_at:h})=>!h),games:c.items,finished:d.filter(({finished_at:h})=>h).toReversed(),stage:l,lastStage:a}}var qd=({league:t},e)=>t?o("Season {number}",{number:e}):o("Stage {number}",{number:e}),jr=(t,{stage:e,round:n})=>t.league||t.stages.length>1?o("{stage}, round {round}",{stage:qd(t,e),round:n}):o("Round {round}",{round:n}),Vd=({number:t})=>o("Table {number}",{number:t});function Kd(t,{running:e,games:n},s){if(!e||t.finished_at)return u;let r=e.tables.toSorted((i,c)=>+i.finished-+c.finished),a=i=>{let c=n.find(({id:l})=>l===i.game_id);return Pg(t,i,c,s)};return m`
    <section class="stack" aria-label=${o("Tables")}>
      <div>
        <h2>${o("Tables")}</h2>
        <p class="faint">
          ${o("Tap a table to make a ruling.")}
          ${r.some(({sealed:i})=>i)?o("The tables share their deals, so you cannot open a game until the round ends."):u}
        </p>
      </div>
      ${D(r,a,"")}
      ${e.byes.length?m`<small>${o("No opponent: {names}.",{names:B(e.byes.map(({username:i})=>i))})}</small>`:u}
    </section>
  `}function Pg(t,e,n,s){let{game_id:r,usernames:a,finished:i,sealed:c}=e,l=n?Rr(n):a,d={competition:t,game_id:r,name:Vd(e),seated:a,people:l},h=e.unseated.map(({username:y})=>y),p=!i&&(n?.clocks_paused??Mg(r,s)),g=i?o("Finished"):n?Lr(n):o("In play"),w=[Jd(e),g,h.length?o("Dealt without {names}",{names:B(h)}):"",zd(e)];return Yr({title:d.name,notes:w,arePaused:p},[i?u:Br(d,p),Ii(e)?jo(t,r,e.players,""):u,Tr(d,h,c),c?u:Dr(r)])}function Mg(t,e){let s=e.flatMap(r=>r.type==="ruling_made"&&r.game_id===t?r.data.ruling:[]).find(r=>r.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Ii=({players:t})=>t.every(({rank:e})=>e!==null),Jd=t=>Ii(t)?t.players.toSorted((e,n)=>(e.rank??0)-(n.rank??0)).map(({rank:e,username:n})=>`${Ht(e??0)} ${n}`).join(", "):B(t.usernames),zd=({correction_reason:t})=>t?o("Corrected: {reason}",{reason:t}):"";function Zd(t,{finished:e,stage:n,lastStage:s}){if(!e.length&&s<2)return u;let r=l=>m`<a
      href="${te(t)}/organise?stage=${l}"
      aria-current=${l===n?"page":u}
      >${qd(t,l)}</a
    >`,a=l=>m`
    <div class="row">
      <a class="lines" href="/games/${l.game_id}">
        <b>${Vd(l)}</b><small>${Jd(l)}</small
        ><small>${zd(l)}</small>
      </a>
      ${Ii(l)?jo(t,l.game_id,l.players):u}
    </div>
  `,i=Array.from({length:s},(l,d)=>d+1),c=l=>{let d=jr(t,l);return rt(d,Ve(d,D(l.tables,a,o("No game was played."))))};return m`
    <section class="stack" aria-label=${o("Results")}>
      <h2>${o("Results")}</h2>
      ${s>1?m`<nav class="tabs" aria-label=${o("Stages")}>${i.map(r)}</nav>`:u}
      ${e.length?e.map(c):m`<p class="empty">${o("No round of this stage has finished yet.")}</p>`}
    </section>
  `}var Pi=20;function Qd(t,e,n,s){let[r,a]=Ng(t,e,n,s);return Ee(r,a,"now")}function Ng(t,e,n,s){let{status:r,league:a,stages:i,winners:c}=t,l=g=>m`<p>${g}</p>`;if(r==="registering")return[t.check_in_open?o("Check-in is open"):o("Sign-up is open"),Cg(t,e)];if(r==="cancelled")return[o("Cancelled"),l(o("No more games start."))];if(r==="finished"){let g=B(c.map(({username:y})=>y)),w=$("{names} won","{names} won",c.length,{names:g});return[c.length?w:o("Finished"),l(o("The tournament is over."))]}if(s)return[jr(t,s),Lg(t,s)];if(!n)return[o("Between rounds"),l(o("The next pairings will show here."))];let[d,h]=[n.stage??1,n.round??1],p=i[a?0:d-1].format==="round_robin";return[o("{round}: pairings",{round:jr(t,{stage:d,round:h})}),mr(t,n,p)]}var Xd=t=>t.filter(({status:e})=>["active","waiting"].includes(e)),tu=({check_in_open:t},e)=>Xd(e).filter(({checked_in:n,bot_level:s})=>t&&!n&&!s).map(({username:n})=>n),eu=t=>B(t.length>Pi?[...t.slice(0,Pi),$("{count} other","{count} others",t.length-Pi)]:t);function Cg(t,e){let{member_count:n,waiting_count:s,check_in_open:r,starts_at:a}=t,i=tu(t,e),c=Xd(e).length-i.length,l=[$("{count} player has a place.","{count} players have a place.",n),s&&$("{count} is on the waiting list.","{count} are on the waiting list.",s),r&&$("{count} has checked in.","{count} have checked in.",c),a?o("It starts by itself on {when}.",{when:Zt(a)}):o("It starts when you say."),c<2&&o("It needs at least two players.")];return m`
    <p>${l.filter(Boolean).join(" ")}</p>
    ${i.length?m`<p class="note">${o("Not checked in: {names}.",{names:eu(i)})}</p>`:u}
    <div class="actions">${Rg(t,c,i)}</div>
  `}function Rg(t,e,n){let s={tournament_id:t.id},r=Math.min(e,t.max_players),a=[$("It starts with {count} player.","It starts with {count} players.",r),n.length&&$("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:eu(n)}),t.review_pairings?o("You see the first round's pairings before its games begin."):o("The first round's games begin at once.")],i={title:o("Start the tournament?"),text:a.filter(Boolean).join(" "),yes:o("Start"),kind:n.length?"danger":"primary"},c=N(async()=>{await Uo(t);let d=await C("GET /v1/tournaments/{tournament_id}/members",s);if(tu(t,d).some(h=>!n.includes(h)))throw Ei();await f("POST /v1/tournaments/{tournament_id}/start",s)}),l={kind:"primary",icon:"play",disabled:e<2};return v(o("Start the tournament"),()=>R(i,c),l)}function Lg(t,{tables:e,deadline:n}){let s=e.filter(({finished:r})=>!r).length;return m`
    <p>
      <b
        >${$("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:e.length})}</b
      >
      ${n?o("Games end on their scores on {when} ({left}).",{when:Zt(n),left:zt(n)}):o("The round has no deadline.")}
    </p>
    <div class="actions">${Bg(t,n)}</div>
  `}function Bg(t,e){let n=N(async i=>{await Uo(t),await f("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:t.id},{deadline:i?new Date(as()+1e3*i).toISOString():null})}),s=t.clock.bank_seconds<Y?[ct,yt,Y]:[Y,yt,ct],r={title:o("When should this round end?"),text:o("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:o("Set the deadline"),kind:"primary",fields:ce(o("From now"),"deadline",{units:s,min:ct,max:365*Y})},a={title:o("Lift this round's deadline?"),text:o("The round then lasts until its last game ends. Every player is told."),yes:o("Lift it"),kind:"primary"};return[v(e?o("Move the deadline"):o("Set a deadline"),()=>R(r,i=>n(i.seconds("deadline")))),e?v(o("Lift it"),()=>R(a,()=>n(null))):u]}var Dg={no_show:o("Withdrawn as absent"),not_checked_in:o("Did not check in"),removed:o("Removed"),replaced:o("Replaced by a substitute")};function nu(t,e){let n=e.filter(({status:a})=>a==="waiting"),s=e.filter(({status:a})=>a!=="waiting"),r=a=>m`
    <div class="row entrant">
      ${X(m`<bdi>${a.username}</bdi>`,Yg(t,a))}
      ${Mi(a)&&!t.finished_at?Gg(t,a):u}
    </div>
  `;return m`
    <section class="stack" aria-label=${o("Players")}>
      <h2>${o("Players")}</h2>
      ${t.status==="running"?jg(t,e):u}
      ${D(s,r,o("Nobody has signed up yet."))}
      ${n.length?m`<h3>${o("Waiting list")}</h3>
              ${D(n,r,"")}`:u}
    </section>
  `}var Mi=({status:t})=>t==="active"||t==="waiting";function Yg({check_in_open:t},e){if(!Mi(e))return Dg[e.left_reason??""]??o("Withdrawn");let n=e.checked_in?m`<span class="gained">${o("Checked in")}</span>`:m`<span class="lost">${o("Not checked in")}</span>`;return[e.bot_level?o("A house bot"):t&&n,e.seed&&o("Seed {number}",{number:e.seed})].filter(Boolean).map((r,a)=>[a?" · ":"",r])}function Gg(t,{username:e,status:n,has_a_place:s}){let r=[s?o("Any game that they are playing is resigned, and they stand last in their stage."):o("They are taken off the list, and told."),o("Only an invitation lets them back.")],a={title:o("Remove {username}?",{username:e}),text:r.join(" "),yes:o("Remove")},i=N(async()=>{await Uo(t),await f("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:t.id,username:e,if_status:n})});return v(o("Remove"),()=>R(a,i),{kind:"small quiet",label:o("Remove {username}",{username:e})})}function jg({id:t},e){let n=c=>e.filter(c).map(({username:l})=>l),s=n(c=>c.has_a_place&&c.left_reason!=="replaced"),r=n(c=>Mi(c)&&!c.has_a_place&&!c.bot_level);if(!r.length)return m`<p class="faint">
      ${o("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let a={title:o("Substitute a player?"),text:o("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:o("Substitute"),fields:[wn(o("Who goes"),"username",s),wn(o("Who takes their place"),"substitute",r)]},i=()=>le(a,(c,l)=>f("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:t},{reason:c,username:eo(l,"username"),substitute:eo(l,"substitute")}));return m`<div class="actions">${v(o("Substitute a player"),i)}</div>`}var qo=null,Ni=()=>qo=null;function ou({id:t,seeding_ladder_id:e},n){let s=n.map(({username:l})=>l),r=n.filter(({seed:l})=>l).toSorted((l,d)=>(l.seed??0)-(d.seed??0)).map(({username:l})=>l),a=qo?.filter(l=>s.includes(l))??r,i=l=>{let d=a.indexOf(l)+1,h=()=>qo=d?a.filter(g=>g!==l):[...a,l],p=m`<bdi>${l}</bdi>
      ${d?m`<small>${o("Seed {number}",{number:d})}</small>`:u}`;return v(p,h,{kind:"chip",pressed:d>0})},c=async()=>{await f("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:t},{usernames:a}),Ni(),j(o("Saved."))};return m`
    <p class="faint">
      ${o("Tap the top seeds in order, the strongest first.")}
      ${e?o("The rest follow by their places in the ladder, and then by lot."):o("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(i)}</div>
    <div class="actions">
      ${nt(o("Save seeds"),c,{kind:"primary",disabled:!qo})}
      ${v(o("Clear"),()=>qo=[],{disabled:!a.length})}
    </div>
  `}async function su({params:t,query:e,signal:n,isReload:s}){let r={tournament_id:t.id},a=await f("GET /v1/tournaments/{tournament_id}",r);if(!_())return ht(401);if(!Kn(a))return ht(403,o("Only its organiser can do that."));let i=o("Organising {name}",{name:a.name});if(Fd(a,n),!Et(a))return{title:i,view:()=>Wg(a)};s||Ni();let[c,l,d,h,p,g,w]=await Promise.all([V(),C("GET /v1/tournaments/{tournament_id}/members",r),C("GET /v1/tournaments/{tournament_id}/invitations",r),Jn(a),Ud(a,Number(e.get("stage"))),zn(a),no(a.id)]),y=c.find(({key:x})=>x===a.title),k=a.finished_at!==null,S=a.status==="registering",b=()=>xr(a,y,d),P=()=>m`
    <p class="faint">${o("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${oo(w,r)}
  `;return{title:i,view:()=>m`
      ${yn(a,ru(a))}
      <div class="columns">
        <div class="stack">
          ${Qd(a,l,h,p.running)}
          ${S?Ee(o("Bring players in"),b()):u}
          ${Kd(a,p,g)}
          ${Ee(o("Message all"),[hr(a),Zn(g)])}
          ${Zd(a,p)}
        </div>
        <div class="stack">
          ${nu(a,l)}
          ${S&&l.length?Ve(o("Seeds"),ou(a,l)):u}
          ${S||k?u:Ve(o("Bring players in"),b())}
          ${Ve(o("Co-organisers"),$r(a))}
          ${Ve(o("Post to a chat"),P())}
          ${Ue(a)?Ve(k?o("Handover"):o("Hand over or cancel"),au(a)):u}
        </div>
      </div>
    `}}var ru=t=>m`<a class="button" href="${te(t)}/settings"
    >${I("settings")}${o("Settings")}</a
  >`,Wg=t=>m`
  <div class="narrow stack">
    ${yn(t,ru(t))} ${br()} ${au(t)}
  </div>
`;function au(t){let e={title:o("Cancel this tournament?"),text:o("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:o("Cancel the tournament")},n=N(()=>f("DELETE /v1/tournaments/{tournament_id}",{tournament_id:t.id}));return m`<div class="actions">
    ${vr(t)}
    ${t.finished_at?u:v(e.yes,()=>R(e,n))}
  </div>`}var Hg=300,Wr=class{constructor(e){this.live=e,this.memory=`chat.${_()?.id}.${e.game.id}`,this.readThrough=Number(mt(this.memory))}get unread(){let{messages:e,game:n}=this.live;return e.filter(({id:s,seat:r})=>+s>this.readThrough&&r!==n.you).length}view(){let{messages:e,drafts:n}=this.live,s=Number(e.at(-1)?.id??0);s>this.readThrough&&dt(this.memory,this.readThrough=s);let r=({target:i})=>n.set("chat",i.value||void 0),a=m`<input
      name="text"
      aria-label=${o("Message")}
      placeholder=${o("Say something")}
      .value=${nn(n.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return m`
      <div class="feed" role="log" aria-label=${o("Messages")} tabindex="0">
        <div>
          ${e.length?ut(e.slice(-Hg),({id:i})=>i,i=>Fg(i,this.live.game.you)):m`<p class="faint">${o("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${G(a,o("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(e){let n=e.text("text");n&&await f("POST /v1/games/{game_id}/messages",this.live.where,{text:n}),this.live.drafts.get("chat")===e.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},Fg=({seat:t,username:e,text:n,at:s},r)=>m`
  <div class="message">
    ${Bt(t)}
    <p>
      <b><bdi>${t===r?o("You"):So(e)}</bdi></b>
      <small aria-live="off">${xt(s)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${n}></p>
  </div>
`;var Ci="drafts.",Ug=60*Y*1e3,Hr=class{#t;#e;constructor(e){this.#t=`${Ci}${_()?.id}.${e}`;for(let n of lo(Ci).map(s=>Ci+s))Date.now()-mt(n)?.at>Ug&&dt(n,null);this.#e=mt(this.#t)?.values??{}}get(e){return this.#e[e]}set(e,n){this.#e[e]=n;let s={...mt(this.#t)?.values,[e]:n},r=Object.values(s).every(a=>a===void 0);dt(this.#t,r?null:{at:Date.now(),values:s})}};var iu=300,Fr=class t extends Un{#t=[];#e=new Set;static async open(e,n){let s=new t(e,[],n,new Hr(e.id));return[s.events]=await Promise.all([cu(e.id,e.last_event_seq),s.isPlaying&&s.#s(),s.hasCompany&&s.fetchMessages(),s.#r()]),s.#i(),z.whenToldOf(e.id,s.#n,n),s.#o(ds(e.id)).catch(Ur),s}get messages(){return this.#t.filter(({id:e})=>!this.#e.has(e))}async sendTurn(e){this.isSending||(ms(this.game.id),await this.#o(Lc(this.game.id,{version:this.game.version,actions:e})))}async setPlan(e){this.plan=await f("PUT /v1/games/{game_id}/plan",this.where,{steps:e}),this.refresh()}refresh=this.#a(async()=>{this.accept(await f("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#n(),await this.#r()});#n=this.#a(async()=>{this.isPlaying&&await this.#s()});fetchMessages=this.#a(async()=>{let e={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await C("GET /v1/games/{game_id}/messages",e,1e3))});async#o(e){if(e){this.isSending=!0;try{this.accept(await e)}catch(n){throw n instanceof L&&await this.refresh(),n}finally{this.isSending=!1,A()}}}async#s(){this.plan=await f("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:e,state:n,version:s}=this.game;if(this.secrets||!n||e==="running")return;let r={...this.where,version:s};this.secrets=(await f("GET /v1/games/{game_id}/versions/{version}",r)).secrets}#i(){is({connect:(n,s)=>Vt("GET /v1/games/{game_id}/stream",{...this.where,after:n},s),onItem:n=>{if(n.type==="game_restored")return H();this.events.push(n);for(let r of this.listeners)r(n);n.type==="message_sent"&&this.mySeat&&this.fetchMessages(),n.type==="message_removed"&&this.#e.add(n.data.message_id);let s=n.seq>this.game.last_event_seq||n.afterwards?.status!=="running";n.afterwards&&s&&this.refresh(),A()},onResume:()=>Promise.all([this.refresh(),this.#n()]),onRefusal:H},String(this.game.last_event_seq),this.signal)}#a(e){return bt(()=>jt(e,this.signal).then(A,Ur))}};async function cu(t,e){let n=String(Math.max(0,e-iu)),s={game_id:t,after:n,limit:iu},{items:r}=await f("GET /v1/games/{game_id}/events",s),a=r.filter(({seq:c})=>c<=e),[i]=a;return i?.type!=="game_restored"?a:[...await cu(t,i.data.last_seq),...a]}function Ur(t){if(!(t instanceof L||t instanceof DOMException))throw t}var qg=100,lu=({story:t,lines:e})=>m`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${t.slice(-qg).map(n=>{let{seat:s,text:r,isUndone:a}=n;return m`<li
          class="${s===null?"milestone":""} ${e.includes(n)?"new":""}"
        >
          ${s===null?u:Bt(s)}
          ${a?m`<s>${r}</s> <small>${o("taken back")}</small>`:m`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var qr=(t,e,n)=>m`<a class="button" href=${t}>${I(e)}${n}</a>`;function mu(t,e,n){let{game:s}=t;return m`
    <div class="menu">
      <div class="actions">
        ${qr(`/rules/${e.key}`,"book-open",o("Rules"))}
        ${qr(`/learn/${e.key}`,"lightbulb",o("Learn to play"))}
        ${qr(`/games/${s.id}/replay`,"history",o("Replay"))}
        ${s.ladder_id?qr(`/ladders/${s.ladder_id}`,"trophy",o("Ladder")):u}
        ${t.isPlaying?[jl(t,n),Kg(t,n)]:u}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=Dt(s,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return m`<li>
            ${r.username?m`<a href=${oe(r.username)}>${a}</a>`:a}
            <small>${Ft(r)??i}</small>
          </li>`})}
      </ul>
      ${Ri(s,e)}
    </div>
  `}var Ri=(t,e)=>sr([[o("Clock"),ae(t.clock)],[o("If it runs out"),Vg(t.time_outs_to_forfeit)],[o("Take-backs"),t.allows_take_backs?o("Allowed, unless something hidden has been seen since"):o("Not allowed")],[o("Who can watch"),t.visibility==="public"?o("Anyone"):o("Only the players")],...Ss(e,t.options),...t.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]),Vg=t=>$("You forfeit","A bot plays that turn. After {count} times you forfeit",t);function Kg(t,e){let n={title:o("Resign this game?"),text:t.game.seats.length>2?o("You will rank below everyone who stays. If others play on, a bot takes your seat."):o("The game ends, and you lose it."),yes:o("Resign")},s=async()=>{t.accept(await f("POST /v1/games/{game_id}/resign",t.where)),e()};return v(o("Resign"),()=>R(n,s),{icon:"flag"})}var[Jg,zg]=["(min-width: 900px) and (min-height: 600px)","Escape"],Li=()=>matchMedia(Jg).matches,Vr=class{#t=null;constructor(e,n){this.usual=e,n.addEventListener("abort",()=>Re(this.close))}open(e){this.#t=e,Li()||ln(this.close),A()}isOpen(e){return this.#t===e}close=()=>{this.#t=null,Re(this.close),A()};tab(e){let n=this.#e===e,s=n?0:e.unread?.()??0,r=s?$("{panel}, {count} unread","{panel}, {count} unread",s,{panel:e.name}):e.name,a=()=>this.isOpen(e)?this.close():this.open(e);return m`<span class="tab">
      ${kt(e.icon,r,a,{pressed:n})}
      ${s?m`<span class="count" aria-hidden="true">${s}</span>`:u}
    </span>`}view(){let e=this.#e;if(!e)return u;let n=s=>s.key===zg&&this.close();return m`
      <section class="panel" aria-label=${e.name} @keydown=${n}>
        <header>
          <h2>${e.name}</h2>
          ${kt("x",o("Close"),this.close)}
        </header>
        ${e.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Li()}get#e(){return this.#t??(Li()?this.usual():null)}};async function du(t){let e=null,n=t.game.rematch_id,s=bt(async()=>{!n||!t.mySeat||(z.whenAnyComes(r,t.signal),e=await f("GET /v1/games/{game_id}",{game_id:n}),A())}),r=()=>{jt(s,t.signal).catch(()=>{})};t.listeners.push(d=>{d.type==="rematch_offered"&&(n=d.data.game_id,r())}),await s();let a=d=>()=>d().finally(s),i=d=>Z(`/games/${d.id}`),c=v(o("Rematch"),a(()=>f("POST /v1/games/{game_id}/rematch",t.where).then(i)),{kind:"primary"});function l(d){let h=m`<a class="button primary" href="/games/${d.id}"
      >${o("Go to the rematch")}</a
    >`,p=a(()=>cr(d));if(d.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:qn(d)}),c];if(d.status==="finished")return[o("The rematch has been played."),h];if(d.status==="running")return[o("The rematch has started."),h];if(!De(d))return[o("The rematch waits for {names}.",{names:B(gn(d))}),h,v(Ro(d)?o("Call it off"):o("Decline"),p)];let g=d.seats.find(y=>y.account_id===d.creator_id)?.username??"",w=a(()=>ir(d).then(i));return[`${o("{name} offers a rematch.",{name:g})} ${ar(d)}`,v(o("Accept"),w,{kind:"primary"}),v(o("Decline"),p)]}return{view(){if(!t.mySeat||t.game.status==="running"||n&&!e)return u;let[d,...h]=e?l(e):["",c];return m`
        ${d?m`<p class="note" role="status">${d}</p>`:u}
        ${rt(d,m`<div class="actions">${h}</div>`)}
      `}}}function uu(t,e){let n=t.annulled?null:t.result,s=t.you!==null&&n?.ranks[t.you]===1,r=t.result?o("The game counts for nothing."):o("The game has no result.");return m`
    <section class="ending ${s?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${s?I("trophy"):u}${Rn(t)}</h2>
      ${n?Zg(t,n,e):m`<p>${r} ${Tl(t)}</p>`}
    </section>
  `}function Zg(t,{ranks:e,reason:n},s){let r=s.resultColumns(t,t.state),a=t.seats.toSorted((i,c)=>e[i.seat]-e[c.seat]);return m`
    <p class="faint">${xl(t,n)} ${s.resultNote?.(t,t.state)}</p>
    <table>
      <thead>
        <tr>
          <th>${o("Place")}</th>
          <th>${o("Player")}</th>
          ${r.map(({heading:i})=>m`<th class="number">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${a.map(i=>m`<tr>
              <td>${Ht(e[i.seat])}</td>
              <th scope="row">${Dt(t,i.seat)} <small>${Ft(i)}</small></th>
              ${r.map(({cells:c})=>m`<td class="number">${c[i.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function Kr(t){let e={title:t.title,key:t.options.map},[n,s]=await Promise.all([V(),Gc(t),ys(e)]),[r,a]=[n.find(({key:i})=>i===t.title),He[t.title]];if(r&&a)return{title:r,client:a,map:s};throw new L({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function hu({params:{code:t},signal:e}){let[n,s]=await Promise.all([f("GET /v1/join/{code}",{code:t}).catch(Qg),V()]);if(!n)return Ce(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=s.find(({key:c})=>c===n.title),a=()=>Z(`/games/${n.id}`,{replace:!0});(n.you!==null||De(n))&&!e.aborted&&a(),n.status==="open"&&Pt(e);let i=async()=>{await ge(),await f("POST /v1/join/{code}",{code:t}).catch(Xg),await a()};return{title:o("An invitation"),view:()=>fu(n,r,i)}}function Qg(t){if(t instanceof L&&t.status===404)return null;throw t}async function Xg(t){throw await H(),t}function pu({game:t,mySeat:e},n,s){if(t.status!=="open"||!e)return fu(t,n,async()=>{await ge(),await ir(t),await Z(location.pathname)});let r={date:Q(t.expires_at??""),names:B(gn(t))},a=Fe(t)||De(t)?o("The game starts when every seat is taken. The table is open until {date}.",r):o("Waiting for {names} to accept. The table is open until {date}.",r),i=m`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${s.view()}
  </section>`;return ro(t,n,a,ty(t),i)}function fu(t,e,n){let s=m`<a class="button" href="/new?title=${e.key}">${o("Start another")}</a>`;if(rr(t)){let i=o("This table closed before its game began. {reason}.",{reason:qn(t)});return ro(t,e,i,so(s))}if(t.status!=="open"){let i=t.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=m`<a class="button primary" href="/games/${t.id}">${o("See the game")}</a>`;return ro(t,e,i,so(c,s))}let r=m`<p class="faint">${ar(t)}</p>`;if(De(t)){let i=v(o("Decline"),()=>gu(t)),c=so(v(o("Accept"),n,{kind:"primary"}),i);return ro(t,e,o("A seat is kept for you."),[r,c])}if(!Fe(t))return ro(t,e,o("Every seat is taken, or kept for someone."),so(s));let a=ot("You will play as a guest. Or <link>sign in</link> first.",{link:i=>m`<a href=${$t("/sign-in")}>${i}</a>`});return ro(t,e,o("This table has room for you."),[r,so(v(o("Take a seat"),n,{kind:"primary"})),_()?u:m`<p class="faint">${a}</p>`])}var gu=t=>cr(t).then(()=>Z("/"));function ty(t){let e=t.join_url&&`${location.origin}/join/${t.join_url.split("/").at(-1)}`,n=Ro(t)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:e?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},s=()=>navigator.share({url:e??""}).catch(()=>{}),r=Ro(t)?o("Call off the table"):o("Leave");return m`
    ${e?m`<h2>${o("Invite with this link")}</h2>
            ${Yn(o("Invitation link"),e)}`:u}
    ${so(e&&"share"in navigator?v(o("Share"),s,{kind:"primary"}):u,v(r,()=>R(n,()=>gu(t))))}
  `}var so=(...t)=>m`<div class="actions">${t}</div>`;function ey(t,{status:e}){return e==="declined"?o("Declined"):t.status!=="open"||e==="open"?"":e==="invited"?o("Invited"):o("Ready")}var ro=(t,e,n,s,r)=>m`
  <div class="narrow stack">
    <header>
      <h1>${e.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${t.seats.map(a=>m`<li>${Dt(t,a.seat)}<small>${ey(t,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${Ri(t,e)}
      <a href="/rules/${e.key}">${o("Read the rules")}</a>
      <a href="/learn/${e.key}">${o("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var yu=(t,e)=>[ny(t),oy(t,e)],wu=(t,e)=>m`
  <div class="note compact warning">
    <span role="alert">${t}</span>${kt("x",o("Dismiss"),e)}
  </div>
`;function ny({game:t}){let e=Bc(t.id);return e?wu(e,()=>ms(t.id)):u}function oy({game:t,isPlaying:e,drafts:n},{lines:s}){let r=s.filter(({seq:l,events:d})=>d[0].type==="timed_out"&&l>(n.get("time-out-seen")??0)),a=(r.find(l=>l.seat===t.you)??r.at(-1))?.seat??-1;if(!e||t.seats[a]?.status!=="playing")return u;let i=t.time_outs_to_forfeit-t.seats[a].time_outs,c=a===t.you?$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):$("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:U(t,a)});return wu(c,()=>n.set("time-out-seen",r[r.length-1].seq))}async function $u({params:t,signal:e}){let[n]=await Promise.all([f("GET /v1/games/{game_id}",{game_id:t.id}),V()]),[{title:s,client:r,map:a},i]=await Promise.all([Kr(n),Fr.open(n,e)]),c=await du(i),l=r.play(i,a),[d,h]=[new Wr(i),new Ln(i,r,a)],p={name:o("Chat"),icon:"message-circle",view:()=>d.view(),unread:()=>d.unread},g={name:o("Moves"),icon:"history",view:()=>lu(h)},w={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>mu(i,s,y.close)},y=new Vr(()=>i.hasCompany?p:g,e);i.listeners.push(({type:b})=>{["game_finished","game_cancelled"].includes(b)&&(y.isOpen(w)&&y.close(),y.hidesTheBoard&&j(o("The game is over.")))});let k=()=>m`
    ${uu(i.game,r)} ${l.dock()}
    <div class="actions closing">
      ${c.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result?o("Review"):o("Replay")}</a
      >
    </div>
  `;function S(){let{game:b}=i,P=[i.hasCompany?y.tab(p):u,y.tab(g),y.tab(w)];return m`
      <div class="table ${b.status==="running"?"":"over"}">
        ${Pn("/",o("My games"),ke(s),_o(s,b),[sy(b),P])}
        <div class="banners">${Gl(i)} ${yu(i,h)}</div>
        ${y.view()} ${Cn(b,b.state,b.waiting_on,r)}
        ${h.view(()=>y.open(g))} ${ns(()=>In(l.scene(h.news)))}
        <section class="dock" aria-label=${o("Your move")}>
          ${b.status==="running"?l.dock():k()}
        </section>
        ${l.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:b,game_id:P}){return b!=="invited"?!1:(await i.refresh(),P===i.game.rematch_id)},view:()=>i.game.state?S():pu(i,s,d)}}function sy(t){let e=Va(t);if(!e.length)return u;let n=$("{count} other game waits for you","{count} other games wait for you",e.length);return m`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${e[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${I("layers")}
    </a>
    <span class="count" aria-hidden="true">${e.length}</span>
  </span>`}var ry=700,ay=(t,e)=>it(Math.round(100*t)-Math.round(100*(t-e)),1,99)/100,Jr=class{#t=null;constructor(e,n,s,r){this.game=e,this.signal=n,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(e){return this.#e.flatMap(({seat:n,costliest:s})=>s.map(r=>({...r,seat:n}))).find(n=>n.version===e)}verdict(e){let n=this.turnAt(e);if(!n)return u;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:l}=n,d={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[l],h=(p,g,w,y)=>m`
      <p class=${p}>
        <b>${g}</b> <span>${this.inWords(w)}</span>
        <small>${o("{chance} to win",{chance:Os(y)})}</small>
      </p>
    `;return m`<div class="verdict" role="status">
      ${Dt(this.game,s)} ${h("played",o("Played"),r,i-c)}
      ${h("better",d??o("Better"),a,i)}
    </div>`}view(e){let n=this.#t;if(this.game.status!=="finished")return u;if(!n){let s=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return v(o("Review with the coach"),s,{icon:"lightbulb"})}return n.status!=="ready"?m`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:m`<section class="review" aria-label=${o("The costliest turns")}>
      <small>${o("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(s=>this.#n(s,e))}
    </section>`}async ask(){let e={game_id:this.game.id};for(await ge(),this.#t=await f("POST /v1/games/{game_id}/review",e);this.#t.status==="pending";){A(),await vt(ry),this.signal.throwIfAborted();let n=()=>f("GET /v1/games/{game_id}/review",e);this.#t=await jt(n,this.signal)}if(this.#t.status==="ready")return A();throw this.#t=null,new L({status:500,detail:o("The coach could not finish. Ask again.")})}get#e(){let e=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,s)=>e(s)-e(n))}#n({seat:e,costliest:n},s){let r=n.map(({version:a,cost:i,win_chance:c})=>v(o("Turn {number}: −{loss}",{number:a,loss:To(ay(c,i))}),()=>this.show(a),{kind:"small",pressed:a===s}));return m`<div class="actions">
      ${Dt(this.game,e)}
      ${r.length?r:m`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var iy=900,cy=400;async function vu({params:t,query:e,signal:n}){let s={game_id:t.id},r=await f("GET /v1/games/{game_id}",s),a=it(Math.trunc(Number(e.get("turn")))||1,1,r.version),i=W=>f("GET /v1/games/{game_id}/versions/{version}",{...s,version:W}),[{title:c,client:l,map:d},h,p]=await Promise.all([Kr(r),C("GET /v1/games/{game_id}/events",s,1e3),i(a)]),g=new Map([[a,p]]),w=Es(r,h,l,d),[y,k]=[a,p],S=null,b=bt(async()=>{let W=y;k=g.get(W)??await jt(()=>i(W),n),g.set(W,k),A()}),P=bt(async()=>{let W=`?turn=${y}${T.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",W),await vt(cy)});function x(W){return y=it(W,1,r.version),P(),A(),b().catch(me=>n.aborted||Promise.reject(me))}function F(W){S=null,x(W)}async function J(){let W=S={};for(y===r.version&&(y=0);S===W&&y<r.version&&!n.aborted;)await x(y+1),await vt(iy);S===W&&(S=null),A()}let T=new Jr(r,n,F,W=>l.turnInWords(d,W));e.has("review")&&_()&&T.ask().catch(Ur);let K=()=>m`
    <div class="actions transport">
      ${kt("chevron-left",o("Previous turn"),()=>F(y-1),{repeats:!0})}
      ${S?kt("pause",ft("replay","Pause"),()=>F(y)):kt("play",ft("replay","Play"),()=>{J()})}
      ${kt("chevron-right",o("Next turn"),()=>F(y+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${nn(String(y))}
        @input=${({target:W})=>F(+W.value)}
      />
      <small>${o("{number} of {total}",{number:y,total:r.version})}</small>
    </div>
  `;function O(W){let me=h.filter(St=>["resigned","forfeited"].includes(St.type)&&St.version>W),Rt=r.seats.map(St=>me.some(Ke=>Ke.seat===St.seat)?{...St,status:"playing"}:St);return{...r,seats:Rt}}function at(){let{state:W,secrets:me,version:Rt,waiting_on:St}=k,Ke=T.turnAt(Rt),Di=Ke?[]:w.filter($n=>$n.events[0].version===Rt),Tu=Di.flatMap($n=>$n.events.map(zr=>({event:zr,delay:0}))),Yi={game:r,state:W,secrets:me,news:Tu,verdict:Ke},Su=m`<p class="caption" aria-live=${S?"off":"polite"}>
      ${Di.map(({text:$n,isUndone:zr})=>zr?o("{turn} It was taken back later.",{turn:$n}):$n).join(" ")}
    </p>`;return m`
      <div class="table replay">
        ${Pn(`/games/${r.id}`,o("Back to the game"),ke(c),_o(c,r),null)}
        ${Cn(O(Rt),W,St,l)}
        ${ns(()=>In(l.scene(d,Yi)))}
        <section class="dock" aria-label=${o("Replay")}>
          ${Ke?T.verdict(Rt):Su}
          <div class="more">${T.view(Rt)} ${l.details(d,Yi)}</div>
          ${K()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:at}}var bu={"/":Nm,"/new":vd,"/tables":Gd,"/join/:code":hu,"/games/:id":$u,"/games/:id/replay":vu,"/ladders":od,"/ladders/new":$d,"/ladders/:id":td,"/ladders/:id/organise":wd,"/ladders/:id/members/:username":sd,"/tournaments/:id/organise":su,"/players/:username":bd,"/inbox":Km,"/settings":Oi,"/settings/:section":Oi,"/rules/:title":_d,"/learn/:title":Mm,"/sign-in":Cd,"/sign-up":Rd,"/forgot-password":Ld};var ly=vo("icons/icon.svg"),Bi=!1;ee(()=>Bi=!1);function ku(){let{page:t,key:e,isLoading:n}=Ca(),s=z.gamesAwaitingMe().length,r=t?o("{page} · Trunkline",{page:t.title}):o("Trunkline");return document.title=s?`(${s}) ${r}`:r,m`
    ${t&&!t.fullScreen?dy(s):u}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${t?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${rt(e,t?.view())}
    </main>
    <div class="notices" role="status">
      ${xc()?m`<p class="toast">${I("wifi-off")} ${o("Reconnecting…")}</p>`:u}
      ${Vo()&&!Bi&&!t?.tellsOfSigningOut?my():u}
      ${Cc()}
    </div>
  `}async function _u(t){let e=Gt(t),n=e!==location.pathname&&await Um(t);n&&(await Ca().page?.tellsOf?.(t)||j(n,e))}function my(){let t=()=>{Bi=!0,A()};return m`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${$t("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${t}>${I("x")}</button>
  </p>`}function dy(t){return m`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${ly} alt="" width="32" height="32" />${o("Trunkline")}</a
      >
      <nav aria-label=${o("Main")}>
        ${ao("/","house",o("Play"),t)} ${ao("/tables","users",o("Tables"))}
        ${ao("/ladders","trophy",o("Ladders"))}
        ${_()?[ao("/inbox","bell",o("Inbox"),z.unread),ao("/settings","settings",o("Settings"))]:ao("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}function ao(t,e,n,s=0){let r=`/${location.pathname.split("/")[1]}`===t;return m`
    <a href=${t} aria-current=${r?"page":u}>
      ${I(e)}<span>${n}</span>
      ${s?m`<span class="count">${s>99?"99+":s}</span>`:u}
    </a>
  `}var uy=1e3;Sa();ll();dc(ku);var xu=yl(bu);Pc(_u);Rc();ee(({here:t})=>t?A():H());addEventListener("resize",A);setInterval(()=>document.hidden||aa(),uy);xu.then(()=>_()&&sn()).then(A,()=>{});xu.then(hy).then(ps).catch(()=>{});async function hy(){let t="/service-worker.js",{trustedTypes:e}=window,n=e?.createPolicy("service-worker",{createScriptURL:()=>t});await navigator.serviceWorker.register(n?.createScriptURL("")??t)}
