// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as Mt,$a as N,$b as lr,A as b,Aa as js,Ab as nr,B as et,Ba as Hs,Bb as mt,Ca as Gs,Cb as bt,D as yo,Da as wn,Db as or,E as se,Ea as Pt,F as H,Fa as Ke,Fb as sr,G as ks,Ga as ke,Gb as rr,H as pn,Ha as $o,Hb as ar,I as hn,Ia as Us,Ib as J,J as Fe,Ja as Q,Jb as ko,K as fn,Ka as Gt,L as wo,La as Ut,M as gn,Ma as x,N as nt,Na as ve,Nb as vo,O as vs,Oa as F,P as _s,Pa as pt,Qa as ht,Qb as ir,R as ct,Ra as Ve,Rb as vn,S as xs,T as Ts,Ta as Ft,Tb as cr,Ua as _e,Ub as _n,V as y,Va as $n,Vb as Ze,W as Os,Wa as Fs,Wb as xn,X as Ht,Xa as Ct,Xb as Je,Y as It,Ya as xe,Yb as Tn,Z as E,Za as Te,Zb as On,_ as Tt,_a as Ot,_b as Sn,a as fe,aa as Ss,ab as qs,ac as An,b as ge,ba as As,bb as re,bc as Se,c as fs,cb as Ks,d as Ue,da as Is,db as Oe,dc as mr,e as l,ea as Ms,eb as lt,f as A,fa as we,fb as qt,g as p,ga as Es,gb as bn,gc as ur,h as gs,ha as $e,hb as Vs,hc as dr,i as ye,ia as V,ib as bo,ic as pr,j as tt,ja as Ps,jb as Zs,jc as hr,k as ys,ka as I,kb as kn,l as xt,la as Z,lb as Js,lc as fr,m as ws,ma as Cs,mb as zs,mc as _o,n as C,na as Ls,nc as gr,oa as Ns,ob as K,oc as yr,p as un,pa as Rs,pb as Lt,q as $s,qa as qe,qb as Qs,r as jt,ra as U,s as $t,sa as G,sb as Kt,sc as wr,t as dn,ta as Et,tb as ft,tc as $r,u as bs,ua as Bs,ub as Xs,uc as br,v as At,va as be,vb as Vt,vc as q,w as oe,wa as Ys,wb as gt,xa as Ws,xb as tr,y as o,ya as Ds,z as it,za as yn,zb as er}from"./chunk.js";var kr=()=>"serviceWorker"in navigator&&"PushManager"in window,In=()=>fe(`push.${E()?.id}`);async function vr(){let e=s=>new ct({status:403,detail:s});if(await Notification.requestPermission()!=="granted")throw e(o("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:n}=await _r().catch(s=>{throw s instanceof ct?s:e(o("This browser's push service did not answer."))});n||await xr(t,{active:!0})}async function Mn(){In()&&Notification.permission==="granted"&&await _r()}async function _r(){let{vapid_public_key:e}=await Et(),{pushManager:t}=await navigator.serviceWorker.ready,n=await t.getSubscription();n&&Xi(n)!==e&&await n.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await y("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await tc(In(),a);return ge(`push.${E()?.id}`,i.id),i}function Xi({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function tc(e,t){if(!e||e===t.id)return t;let n=(await U("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!n)return t;let s=!!n.last_error,r=await xr(t.id,{types:n.types,active:n.active||s});return await y("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var xr=(e,t)=>y("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var R=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),S=({from:e,to:t},n=.5)=>({x:e.x+n*(t.x-e.x),y:e.y+n*(t.y-e.y)}),D=(e,t,n)=>Math.max(t,Math.min(n,e));function Tr(e,t){let{from:n,to:s}=t,r=(e.x-n.x)*(s.x-n.x)+(e.y-n.y)*(s.y-n.y);return R(e,S(t,D(r/(R(n,s)**2||1),.2,.8)))}function Nt(e,t){let[n,s]=[void 0,1/0];for(let r of e){let a=t(r);a<s&&([n,s]=[r,a])}return n}function Zt(e,t){let[n,s]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...n)-t,Math.min(...s)-t];return{x:r,y:a,width:Math.max(...n)+t-r,height:Math.max(...s)+t-a}}var ut=e=>e.map(({from:t,to:n})=>`M${B(t)}L${B(n)}`).join(""),xo=e=>`M${e.map(B).join("L")}`,B=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,kt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,Rt=({x:e,y:t},n,s)=>({x:e-n/2,y:t-s/2,width:n,height:s}),Jt=(e,t)=>t.filter(({x:n,y:s,width:r,height:a})=>e.x<n+r&&n<e.x+e.width&&e.y<s+a&&s<e.y+e.height).length;function ae(e,t){let[n,s]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[d,h]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+d/2-n)>m+Math.abs(d)/2||Math.abs(a.y+h/2-s)>u+Math.abs(h)/2)continue;Math.abs((n-a.x)*h-(s-a.y)*d)<=m*Math.abs(h)+u*Math.abs(d)&&r++}return r}var Bt=(e,t)=>e.map(({from:n,to:s})=>({from:n,to:s,width:t})),ie=e=>({from:e,to:e}),En=(e,{x:t,y:n,width:s,height:r})=>t>=e.x&&n>=e.y&&t+s<=e.x+e.width&&n+r<=e.y+e.height,ze=(e,t,n=0)=>({...t,x:D(t.x,e.x+n,e.x+e.width-t.width-n),y:D(t.y,e.y+n,e.y+e.height-t.height-n)});var ec={transamerica:["usa","europe"],"first-journey":["usa","europe"]},To=new Map;async function Pn({title:e,key:t}){let n=`${e}-${t}`;if(!ec[e]?.includes(t)||To.has(n))return;let s=await yn(`scenery/${n}.json`);s&&To.set(n,s)}function Or({map:e,ground:t}){let n=To.get(`${e.title}-${e.key}`);return n?A`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:nc(t.links)}function nc(e){let t=e.map(({from:s,to:r})=>R(s,r)).sort((s,r)=>s-r),n=Math.max(.9*t[t.length>>1],60);return A`
    <path class="island-shallows" d=${ut(e)} stroke-width=${n+16} />
    <path class="island" d=${ut(e)} stroke-width=${n} />
  `}var Oo=()=>fe("theme")??"auto";function Sr(e){ge("theme",e),So()}function So(){document.documentElement.dataset.theme=Oo()}var Cn=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Ar=3,Ln=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:n,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,Ar/2);return{x:t+s/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:n,y:s,scale:r}=this.shot){return{x:(t.x-n)*r+this.width/2,y:(t.y-s)*r+this.height/2}}toBoard(t){let{x:n,y:s,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+n,y:(t.y-this.height/2)/r+s}}moved(t,n,s){let{x:r,y:a}=this.toBoard(t),i=D(s,this.whole.scale,Ar);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(t,n){let{x:s,y:r,width:a,height:i}=Zt(t,70),c=Math.min(n,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:t,y:n,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:D(t,r.x-i,r.x+i),y:D(n,r.y-c,r.y+c),scale:s}}};var Ir={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Mr={PageDown:1,n:1,PageUp:-1,p:-1},Er=(e,t)=>Nt(e,n=>R(S(n),t));function Pr(e,t,n){if(e in Mr)return n.at((n.indexOf(t)+Mr[e])%n.length);if(!(e in Ir))return;let[s,r]=[Ir[e],S(t)];return Nt(n,i=>{let{x:c,y:m}=S(i),u=(c-r.x)*s.x+(m-r.y)*s.y,d=Math.abs((c-r.x)*s.y-(m-r.y)*s.x);return u>1?u+2*d:1/0})??t}var oc=8;function Cr(e,t){let n=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),s=n.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(s||=R(i,c)>oc))return;let m=[...n].find(([d])=>d!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!m)return t.move(i,c,1);let u=R(m,c)/(R(m,i)||1);t.move(S({from:i,to:m}),S({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!s&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var sc=Array.from({length:16},(e,t)=>{let n=t*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:t%4?1.5:0}}),rc={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},ac=e=>.3*e+.04*e**2,Lr=1e3,ic=.3,Nr=document.createElement("canvas").getContext("2d");function Rr(e,t,n){let{names:s,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:m=[]}=e,{scale:u}=t.shot,d=_=>Ao(_,a,u),h=({x:_,y:W})=>({x:_*u,y:W*u}),[f,w,$]=[i,c,m].map(_=>_.map(({from:W,to:P,width:St})=>({from:h(W),to:h(P),width:St*u}))),g=s.map(_=>Rt(h(_.at),1.5*d(_),1.5*d(_))),{width:T,height:O}=r.bounds,Y=Rt(h(t.whole),Math.max(T*u,t.width),Math.max(O*u,t.height)),v=t.toScreen({x:0,y:0}),M={x:-v.x,y:-v.y,width:t.width,height:t.height},j=[],k=[{...n,x:n.x-v.x,y:n.y-v.y}],L=_=>2*Jt(_,k)+Jt(_,g)+ae(_,f);for(let _ of s.toSorted((W,P)=>+P.wanted-+W.wanted)){if(!_.wanted&&u<ic)continue;let W=D(14*u,_.wanted?11:r.leastNameSize,15),P=_.wanted&&En(M,Rt(h(_.at),0,0)),St=cc(_,h(_.at),d(_),W).map(z=>({...z,box:ze(P?M:Y,z.box,2)})),at=Nt(St,({box:z,cost:ne})=>ne+Lr*L(z)+(_.wanted?12:4)*ae(z,w)+(_.wanted?12:Lr)*ae(z,$));!at||!_.wanted&&L(at.box)+ae(at.box,$)||(j.push({name:_,box:at.box,size:W}),k.push(at.box))}return j}var Ao=({wanted:e},t,n)=>e?Math.max(1.4*t*n,8):t*n;function cc({text:e,wanted:t},n,s,r){Nr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[Nr.measureText(e).width+2*a,r+a];return rc[t?"wanted":"plain"].flatMap(m=>sc.map(({right:u,below:d,cost:h})=>{let f=s+1.5+m,w=n.x+u*f+D(1.5*u,-1,1)*i/2,$=n.y+d*f+D(3*d,-1,1)*c/2;return{box:Rt({x:w,y:$},i,c),cost:h+ac(m)}}))}var lc=12;function Yr(e,t,n,s){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:g,box:T,size:O})=>{let Y={...T,x:T.x+i.x,y:T.y+i.y};return{name:g,size:O,box:Y,city:t.toScreen(g.at)}}),u=m.filter(({name:g})=>g.wanted),d=u.filter(({city:g})=>En(c,Rt(g,0,0))),h=u.filter(g=>!d.includes(g)),f=[s];for(let g of d)f.push(g.box=ze(c,g.box,2));for(let g of h){let T=g.box=ze(c,g.box,lc),O=Math.sign(a/2-T.y)||1;for(;Jt(T,f);)T.y+=O*(T.height+2);f.push(T)}let w=u.map(({box:g})=>g);return[m.filter(({name:g,box:T})=>!g.wanted&&!Jt(T,w)).map(g=>A`<g class="name">${Wr(g)}</g>`),d.map(g=>A`<g class="name wanted ${g.name.kind}">${mc(g,Ao(g.name,n,t.shot.scale))}${Br(g)}</g>`),h.map(g=>A`<g class="name wanted away ${g.name.kind}">${uc(g)}${Br(g)}</g>`)]}var Wr=({name:e,box:t,size:n})=>A`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${n}>${e.text}</text>`;function Br(e){let{x:t,y:n,width:s,height:r}=e.box;return A`<rect x=${t} y=${n} width=${s} height=${r} rx="4" />${Wr(e)}`}var Dr=({box:e,city:t})=>({x:D(t.x,e.x,e.x+e.width),y:D(t.y,e.y,e.y+e.height)});function mc(e,t){let n={from:e.city,to:Dr(e)},s=S(n,Math.min(1,t/R(n.from,n.to)));return A`<path class="leader" d=${ut([{...n,from:s}])} />`}function uc(e){let t=Dr(e),n=`translate(${B(t)}) rotate(${kt(t,e.city)})`;return A`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var Ae=(e,t,n)=>A`
  <g class="tag ${n}" transform="translate(${B(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function Ie(e,{x:t,y:n},s){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${n}px`;return A`<g class="arriving" .style=${r}>${s}</g>`}var Nn=(e,t)=>A`
  <path class="verdict-mark better" d=${ut(t)} />
  <path class="verdict-mark played" d=${ut(e)} />
`,Rn=(e,t)=>[...e.slice(-1).map(n=>({at:S(n),text:o("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(n=>({at:S(n),text:o("Better"),wanted:!0,kind:"better"}))],jr=e=>A`
  <g class="beacon" transform="translate(${B(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Io=40,Me=1.6,Hr=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function Gr(e,{links:t,reach:n}){for(let s of[0,.25,.5,.75,1]){e.footroom=s*Io;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*n*r.scale})),i=Hr.find(c=>!ae(Mo(c,e,1),a));if(i)return i}return Hr[0]}function Mo({isRight:e,isLow:t},n,s=n.isZoomed?3:1){let[r,a]=[s*Io,Io];return{x:e?n.width-r:0,y:t?n.height-a:0,width:r,height:a}}var Ur=({isRight:e,isLow:t},n,s)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${F("plus",o("Zoom in"),()=>s(Me),{repeats:!0})}
    ${n?[F("minus",o("Zoom out"),()=>s(1/Me),{repeats:!0}),F("maximize",o("Show the whole board"),()=>s(0))]:p}
  </div>
`;var Eo=24,dc=16,pc=220,Fr=["Enter"," "],qr={"+":Me,"=":Me,"-":1/Me,0:0},Ee=e=>l`<game-board class="board" .scene=${e}></game-board>`,Yt=e=>document.querySelector("game-board")?.lookAt(e),Po=class extends HTMLElement{#t=new Ln;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=null;#c="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#i()});constructor(){super(),Cr(this,{move:(t,n,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,n,this.#t.shot.scale*s),this.#i()},tap:(t,n)=>this.#p(t,n)})}#l=()=>{this.#o.key="",this.#i()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:n,keepClear:s,betterClear:r,openings:a}=t;this.#c=JSON.stringify([n,s,r,a]),this.#i()}lookAt(t){let n=this.#t,s=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>Eo;!n.isZoomed||t.every(r=>s(n.toScreen(r)))||this.#y(n.framing(t,n.shot.scale))}#d(){let[{focus:t=[],ground:n},s]=[this.#e,this.#t],r=t.length?s.framing(t,.75*n.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#a=s.width===1}#i(){let[t,n]=[this.#e,this.#t],s=this.#r??=Gr(n,t.ground);this.#a&&this.#d();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Mo(s,n)],c=[a.x,a.y].map(w=>Math.round(w/dc)),m=[r,c,n.width,n.height,this.#c].join();m!==this.#o.key&&(this.#o={key:m,placed:Rr(t,n,i)});let u=this.#m(),d=`translate(${B(a)}) scale(${r})`,h=u?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${Ur(s,n.isZoomed,w=>this.#w(w))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${h}"
        aria-multiselectable=${u?"true":p}
        aria-activedescendant=${u?`target-${u.id}`:p}
        @keydown=${w=>this.#f(w)}
      >
        <g transform=${d} aria-hidden="true">
          ${ye([t.ground],()=>Or(t))} ${ye([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${Yr(this.#o.placed,n,t.cityRadius,i)}
        </g>
        <g transform=${d} role="none">
          ${ye([t],()=>this.#h())}
          <g aria-hidden="true">${t.beacon?jr(t.beacon):null}</g>
          ${u?A`<path class="cursor" aria-hidden="true" d=${ut([u])} />`:null}
        </g>
      </svg>
    `;gs(f,this)}#h(){return xt(this.#e.targets,({id:t})=>t,t=>A`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${S(t).x} cy=${S(t).y} r="9"
        @click=${({detail:n})=>n||this.#g(t)}
      />`)}#m(){let{targets:t,names:n}=this.#e,s=n.find(({wanted:r})=>r)?.at??this.#t.shot;return Er(t,this.#n??s)}#p(t,n){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[s.toBoard(t),s.shot],u=Math.max(Eo/m,16),d=Nt(r,h=>{let f=Tr(c,h);return f<u?f:1/0});this.#g(d,d?void 0:this.#$(t)),n&&d&&!i&&m<.75*a.fingerScale&&this.#y(s.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&Fr.includes(t.key))return;let n=this.#m(),s=n&&Pr(t.key,n,this.#e.targets);if(s)this.#n=S(s),this.#i(),this.lookAt([this.#n]);else if(n&&Fr.includes(t.key))this.#g(n);else if(t.key in qr)this.#w(qr[t.key]);else return;t.preventDefault()}#$(t){let n=this.#t.toScreen({x:0,y:0}),s=Rt({x:t.x-n.x,y:t.y-n.y},1,1),r=({name:a,box:i})=>Jt(s,[i])||R(t,this.#t.toScreen(a.at))<Eo;return this.#o.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,n){t&&(this.#n=S(t)),this.#e.choose?.(t?.id??null,n),C()}#w(t){let n=this.#t,s={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):s;this.#y(n.moved(r,s,n.shot.scale*t))}#y(t){let[n,s]=[this.#t.shot,performance.now()],r=()=>{let a=Cn()?1:(performance.now()-s)/pc,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(t.scale-n.scale);this.#t.shot={...S({from:n,to:t},i),scale:c},this.#i(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",Po);var Co=(e,t)=>l`<div class="shelf">
    ${e.map(n=>hc(n,!t.some(s=>s.title===n.key)))}
  </div>`;function hc(e,t){let{key:n,name:s,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${n}"
    >${o("Learn to play")}</a
  >`,i=x(o("Play a bot"),()=>Qe(e),{kind:t?"":"primary",label:o("Play a bot at {title}",{title:Ft(e)})});return l`
    <section class="card title-card" aria-label=${s}>
      ${xe(n,"banner")}
      <h2>${s}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${n}">${o("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${o("Rules")}</a>
      </div>
    </section>
  `}async function Qe({key:e},t="normal"){await Mt();let s=await y("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await Q(`/games/${s.id}`)}var Pe=(e,t,n,s,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${I("arrow-left")}</a>
    <h1>${n} <small>${s}</small></h1>
    ${r}
  </header>
`;var Ce=(e,t,n,s)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${o("Players")}>
    ${e.seats.map(r=>{let a=n.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${Ot(r.seat)}
          <span class="who">
            <bdi>${Ks(N(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${o("to play")}</span>`:p}
            ${fc(r)}
          </span>
          <span class="figures">${s.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function fc(e){return re(e)?l`${I("flag")}<span class="unseen">${re(e)}</span>`:bn(e)?l`${I("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:p}var gc={clocks_paused:o("The organiser paused the clocks."),clocks_resumed:o("The organiser resumed the clocks."),game_ended:o("The organiser ended the game."),player_forfeited:o("The organiser ruled that a player forfeits."),player_substituted:o("The organiser brought in a substitute."),result_corrected:o("The organiser corrected the result."),table_reseated:o("The organiser dealt the table again."),time_added:o("The organiser added time.")},zt=(e,t)=>o("{ruling} Reason: {reason}",{ruling:gc[e]??o("The organiser made a ruling."),reason:t});function Bn(e,t,n,s){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let d=wc(i,e),h=d?Kr(N(e,m??0),d):$c(i,e)??n.milestone(s,i,e);h?r.push({seq:c,seat:d?m:null,text:h,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(s,i.events);c.length&&(i.text=Kr(yc(e,i.events[0]),H(c)))}return r.filter(({text:i})=>i)}var Lo=e=>e.by==="player"&&!e.planned,Kr=(e,t)=>it("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function yc(e,{seat:t,by:n,planned:s}){let r=N(e,t??0);if(s)return o("Your plan");let{username:a,status:i}=e.seats[t??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?t===e.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function wc(e,t){let n=t.time_outs_to_forfeit;switch(e.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:n});case"resigned":return o("resigned");case"forfeited":return Zs(t,e.seat??0)?o("forfeited on time"):o("forfeited by a ruling");case"seat_moved":return t.ladder_id||t.tournament_id?o("took over the seat"):void 0;case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function $c(e,t){switch(e.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"organiser_ruled":return zt(e.data.ruling,e.data.reason);case"game_unsealed":return o("The round has ended, so the game is open to all.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:kn({...t,correction:null})});case"game_cancelled":return o("The game was cancelled.");default:return}}var bc=900,kc=38,vc=3e3,Le=class{#t=new Map;#e={key:"",story:[]};constructor(t,n,s){this.shown=t,this.client=n,this.map=s}get story(){let{game:t,events:n}=this.shown,s=`${n.length} ${t.last_event_seq}`;if(s!==this.#e.key){let r=n.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:s,story:Bn(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:n}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!t)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Lo(c.events[0]),a=n.findLast(c=>c.seq===t.last_turn_seq&&Lo(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#n(t),t.flatMap(({seq:n,events:s})=>s.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(t){let{lines:n}=this;this.#n(n);let s=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?tt(r.seq,l`<span class="line ${r.text.length>kc?"long":""}">
                  ${r.seat===null?p:Ot(r.seat)}<span>${r.text}</span>
                </span>`):p}
        ${t&&s.length>1?l`<small>${b("+{count} more","+{count} more",s.length-1)}</small>`:p}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#n(t){let n=t.filter(({seq:i})=>!this.#t.has(i)),s=Cn()?0:Math.min(bc,vc/t.length),r=performance.now(),a=Math.max(r-s,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(C,a-r+1)}};var Yn={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},_c="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",xc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",Tc="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",Vr={red:e=>b("{count} red","{count} red",e),yellow:e=>b("{count} yellow","{count} yellow",e),green:e=>b("{count} green","{count} green",e),blue:e=>b("{count} blue","{count} blue",e),black:e=>b("{count} black","{count} black",e),white:e=>b("{count} white","{count} white",e),grey:e=>b("{count} of any colour","{count} of any one colour",e),locomotive:e=>b("{count} locomotive","{count} locomotives",e)},Wn={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},ot=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,Zr=e=>Object.keys(Vr).filter(t=>e[t]),vt=e=>H(Zr(e).map(t=>Vr[t](e[t]))),Dn=e=>Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length])),No=(e,t={})=>xt(Zr(e),n=>`${n} ${e[n]}`,n=>l`
      <span
        class="train-card hue-${n} ${e[n]>1?"pile":""} ${t[n]?"drawn":""}"
      >
        <b>${e[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?xc:_c} />
          <path class="wheels" d=${Tc} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Yn[n]} />
        </svg>
        ${t[n]?l`<small>+${t[n]}</small>`:p}
      </span>
    `);function jn(e,t){let n=vt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${n?o("Cards: {cards}",{cards:n}):o("No cards")}
    >
      ${n?No(e,t):l`<small>${o("No cards")}</small>`}
    </div>
  `}var Hn=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${Yn[e]??""} /></svg>`)}
  </span>
`;var Oc=330,Sc=.66;function Gn(e,t,n){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:Zt(t(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-Oc)/innerWidth,e.upright]:[innerHeight/(Sc*innerWidth),e.wide],u=Math.round(10*D(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,n(r,u)),i.get(u)}}var Ne=13,Wt=14,Jr=Wt/2+.75,Ac=150,Ic=52,Ro=class{constructor(t,n){let s=Ac/Mc(t),r={x:s,y:s*n};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=Xe(this.cities),this.ticketById=Xe(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=Xe(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map($=>this.cityById[$]),u={from:m[0].at,to:m[1].at},[d,h]=m.map($=>this.#t(c,$,a)),f=Math.max(0,1-d-h-Ic*c.length/R(u.from,u.to)),w={from:S(u,d+f/2),to:S(u,1-h-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map(($,g)=>{let{from:T,to:O}=Ec(w,c.twin?2*g-1:0);return{...$,name:this.nameOf($),from:T,to:O,course:[u.from,T,O,u.to]}})}),this.trackById=Xe(this.tracks),this.ground={bounds:Zt(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[n,s]=t.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:n,other:s})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,n,s){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=s.filter(i=>i!==t&&i.between.includes(n.id)).map(i=>{let c=kt(n.at,r(i))-kt(n.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return Jr*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Ne,...a)/R(n.at,r(t)))}},_t=Gn({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Ro(e,t)),Xe=e=>Object.fromEntries(e.map(t=>[t.id,t]));function Mc({cities:e,routes:t}){let n=Xe(e),s=t.map(({between:r})=>R(n[r[0]],n[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function Ec({from:e,to:t},n){let s=n*Jr/R(e,t),[r,a]=[s*(e.y-t.y),s*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Bo=o("Press Claim."),zr={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Bo],[o("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),Bo],[o("And your red card reaches New Orleans."),Bo],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Pc=60;function yt(e,t,n=""){let{game:s,guidance:r}=e,a=e.isMyTurn?e.mySeat:s.seats[s.waiting_on[0]],i=e.hintAwaitedAt===s.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?o("Sending your turn…"):t}</strong>
        <span>${r??(i?o("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?Lc(a.deadline,Cc(s,a)):p}
    </div>
  `}var Cc=(e,{seat:t,time_outs:n})=>t===e.you&&n>0&&n+1===e.time_outs_to_forfeit,Lc=(e,t)=>l`
  <span class="deadline ${t||fn(e)<Pc?"urgent":""}">
    ${I("clock")}${t?o("{time}, or you forfeit",{time:wo(e)}):wo(e)}
  </span>
`;function Re(e){let{game:t}=e;if(t.status!=="running")return p;if(!t.waiting_on.length)return yt(e,o("Scoring…"));let s=t.waiting_on.length===1&&t.waiting_on[0]===t.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:Oe(t,t.waiting_on.filter(r=>r!==t.you))});return yt(e,s,Nc(e))}function Nc({game:e,mySeat:t,isPlaying:n,plannedSteps:{length:s}}){let r=bn(e.seats[e.waiting_on[0]]);return r?o("On vacation until {date}.",{date:nt(r)}):t?n?s?b("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var Qt=(e,t,n,s="primary")=>tt(t,x(t,()=>e.sendTurn(n),{kind:s,disabled:e.isBusy||!n.length})),X=(e,t,n,s)=>tt(t,x(l`<span>${t}</span>`,n,{kind:"quiet tool",icon:e,...s})),Yo=e=>V.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function tn({game:e,guidance:t}){let[n]=Yo(e);return!n||t!==null?p:l`<a class="button primary" href="/games/${n.id}">
    ${o("Next game")} ${I("arrow-right")}
  </a>`}var Be=async(e,t)=>e.accept(await t),Qr=e=>e.isPlaying?[Bc(e),Rc(e)]:p,Un=(e,t,n)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${n}
  </section>
`,ce=(e,t,n)=>x(t,n,{kind:"small",disabled:e.isBusy});function Rc(e){let{game:t,where:n}=e;if(!t.take_back)return p;let{seat:s,agreed:r}=t.take_back,a=()=>Be(e,y("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:t.version,seat:s},c=()=>Be(e,y("POST /v1/games/{game_id}/take-back",n,i)),m=N(t,s);return s===t.you?Un(o("Take-back"),o("You have asked to take your turn back."),ce(e,o("Withdraw"),a)):r.includes(t.you??-1)?Un(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:m}),ce(e,o("Decline"),a)):Un(o("Take-back"),o("{name} asks to take a turn back.",{name:m}),[ce(e,o("Agree"),c),ce(e,o("Decline"),a)])}function Xt(e){let{game:t,where:n}=e;if(!t.can_take_back||t.take_back)return p;let s=()=>Be(e,y("POST /v1/games/{game_id}/take-back",n,{version:t.version,seat:e.mySeat?.seat}));return X("rotate-ccw",o("Take back"),s,{disabled:e.isBusy})}function Bc(e){let{game:t,where:n}=e,s=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return p;let r=()=>Be(e,y("DELETE /v1/games/{game_id}/cancel",n)),a=()=>Be(e,y("POST /v1/games/{game_id}/cancel/decline",n));return Un(o("Offer to cancel"),e.mySeat?.wants_to_cancel?o("You have offered to cancel this game."):b("{names} offered to cancel this game.","{names} offered to cancel this game.",s.length,{names:Oe(t,s)}),e.mySeat?.wants_to_cancel?ce(e,o("Withdraw"),r):[ce(e,o("Agree"),()=>ta(e,!0)),ce(e,o("Decline"),a)])}function Xr(e,t){let{allows_cancelling:n,ladder_id:s,seats:r}=e.game,a=s&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!n||a||r.some(i=>i.wants_to_cancel)?p:x(e.hasCompany?o("Offer to cancel"):o("Cancel this game"),()=>ta(e,!1,t))}function ta(e,t,n=()=>{}){let s=e.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");gt({title:o("Cancel this game?"),text:s,yes:o("Cancel the game")},async()=>{await Be(e,y("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),n()})}var Ye=class{constructor(t,n){this.shown=t,this.dealNow=n,t.signal.addEventListener("abort",()=>ke(this.#o)),this.isOpen&&Ke(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:n,guidance:s}=this.shown;if(!n||s!==null||this.dealNow()===null)return p;let r=this.#t?o("Resume plan"):t.status==="active"?o("Change plan"):o("Plan");return X("route",r,this.#e)}controls(t,n,s,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!s.length&&this.shown.plan.status!=="none",c=r&&s.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(s),this.#s()};return[yt(this.shown,t,c?o("Saving it plays this turn at once, and the rest as your turns come."):n),[X("arrow-left",o("Back"),this.#o),X("undo-2",o("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),X("x",o("Discard"),this.#s),x(i?o("Delete plan"):o("Save plan"),m,{kind:"primary push",disabled:!r||!s.length&&!i})]]}stoppedNote(t){let{plan:n,isMyTurn:s}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!s||this.isOpen)return p;let r=n.steps[n.index??-1],a=r&&t(r,n.rule??"")||Ts(n);return l`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${x(o("Mend it"),this.#e,{kind:"small"})}
      ${x(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,Ke(this.#o)};get#n(){let{steps:t,rule:n}=this.shown.plan;return n==="round_over"?[]:t}#o=()=>{let t=this.#t,n=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#n);this.#r(n?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),ke(this.#o),C()}};var Yc=3,Wc={west:it("west, in one letter","W"),east:it("east, in one letter","E")};function ea(e,t){let n=Math.max(1,R(e.from,e.to)/e.length-Yc);return Array.from({length:e.length},(s,r)=>{let a=S(e,(r+.5)/e.length);return A`<g transform="translate(${B(a)})">${t(n,kt(e.from,e.to))}</g>`})}var le=(e,t)=>A`<path class=${e} d=${t.map(({course:n})=>xo(n)).join("")} />`;function na(e,t,n){let s=n?Wt+1:Wt-4;return A`<g class="route hue-${t} ${n?"wanted":""}">${ea(e,(a,i)=>A`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${Yn[t]??""} transform="scale(${s/14})" />
  `)}</g>`}function oa(e,t,n){let s=n?Wt+3:Wt-1,r=(a,i)=>A`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${Te(t)}</text>
  `;return A`<g class="trains seat-${t} ${n?"mine":""}">${le("line",[e])}${ea(e,r)}</g>`}var sa=({at:e,coast:t},{isWanted:n,numbers:s,showsCoast:r})=>A`
  <g class="station ${n?"wanted":""} ${r&&t?"coast":""}" transform="translate(${B(e)})">
    <g>
      <circle r=${n?Ne+4:Ne-(r&&t?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&t?Wc[t]:"")}</text>
    </g>
  </g>
`;function ra(e,t){let n=t,s=e.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=xo(s);return A`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function aa(e,t){let n=ia(e,t);return s=>n.get(s)?.cost??1/0}function Fn(e,t,n){let s=ia(t,n);if(!s.has(e))return null;let r=[];for(let a=s.get(e);a?.step;a=s.get(a.from))r.push(a.step);return r}function ia(e,t){let n=new Map,s=[[{place:e,from:e}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:m}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let d=u.between[u.between[0]===i?1:0];(s[r+u.cost]??=[]).push({place:d,from:i,step:u})}}return n}var me=(e,t)=>e.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>t?.includes(n)??!0).sort((n,s)=>(n.cards.locomotive??0)-(s.cards.locomotive??0)),wt=({claims:e},t)=>e.find(({route:n})=>n===t)?.seat,en=(e,t,{id:n,twin:s,length:r})=>wt(e,n)===void 0&&wt(e,s)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Wo({locomotive:e=0,...t},n){return e+(n==="grey"?Math.max(0,...Object.values(t)):t[n]??0)}function We(e,t,n){let[s,{you:r}]=[wt(t,n.id),e];if(s===r)return o("It is yours.");if(s!==void 0)return o("Claimed by {name}.",{name:N(e,s)});if(wt(t,n.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!en(t,r,n))return b("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=ot(e,n),i=vt({[a]:n.length});if(me(e,[n.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=n.length-Wo(t.my_hand,a);return r!==null&&c>0?b("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var ue="coast to coast",jc=20,Do=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function ca({cities:e},t,{coast_bonus:n}){let{you:s,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return s===null||!Do(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?n.includes(!0):n[s])}function De(e,t,n,{seat:s,hand:r},a){let i=({id:u})=>wt(n,u)===s,c=e.tracks.flatMap(u=>{let{between:d,length:h}=u;if(i(u))return{between:d,cost:0,track:u};let f=ot(t,u),w=2*Math.max(0,h-Wo(r,f))+(f==="grey"?1:2);return en(n,s,u)?{between:d,cost:jc*h+w,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:d})=>d?{between:[u,` ${d}`],cost:0}:[]);return a.map(u=>{let d=u===ue,h=d?[...c,...m]:c,[f,w]=d?[" west"," east"]:e.ticketById[u].between,$=Fn(f,w,v=>h.filter(({between:M})=>M.includes(v))),g=($??[]).flatMap(v=>v.track??[]),T=g.filter(v=>!i(v)),O=T.reduce((v,{length:M})=>v+M,0),Y=d?[$?.at(0),$?.at(-1)].flatMap(v=>v?.between[0]??[]):[f,w];return{id:u,name:d?o("Coast to coast"):e.ticketName(u),ends:Y.map(v=>e.cityById[v]),way:g,needed:T,trains:$&&O<=n.trains_left[s??0]?O:1/0}})}var qn=e=>e.toSorted((t,n)=>t.trains-n.trains||0);var jo={mine:2600,coast:3800,theirs:1800},Hc=14,Kn=class{#t=[];#e=0;constructor(t,n){this.shown=t,this.map=n,this.#e=t.game.last_event_seq}get#n(){let{events:t,game:n}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,ue);let[s]=this.#t;if(!s)return;let r=n.state,[a]=De(_t(this.map),n,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===n.you,name:N(n,s.seat)}}line(){let t=this.#n;return t?.goal.way.length?tt(t.key,ra(t.goal.way,t.goal.ends[0].id)):p}view(){let t=this.#n;return l`<div class="celebration" role="status">
      ${t?tt(t.key,Gc(t)):p}
    </div>`}#o(t,n){t!==null&&this.#t.push({seat:t,id:n})===1&&this.#s()}#s(){let[{seat:t,id:n}]=this.#t,s=n===ue?jo.coast:jo.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),C()},t===this.shown.game.you?s:jo.theirs)}};function Gc({goal:e,isMine:t,name:n}){let s=e.id===ue,[r,a]=e.ends.map(m=>m.name),i=s?o("Coast to coast!"):o("Ticket complete!"),c=s?o("{name} joined the coasts",{name:n}):o("{name} completed a ticket",{name:n});return l`
    <div class="party ${t?"mine":""} ${s?"coast":""}">
      ${Array.from({length:t?Hc:0},()=>l`<i></i>`)}
      <p>
        ${I(s?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Uc=400;function nn(e,t){if(!e.game.allows_hints)return p;let n=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),s=async()=>{let r=n();e.hintAwaitedAt=e.game.version;let a=await Fc(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new ct({status:500,detail:o("The coach is stuck. Ask again.")});if(n()!==r)return Z(o("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":o("Your chance to win: {chance}.",{chance:pn(i)})),e.settle()};return X("lightbulb",o("Hint"),s)}async function Fc(e){let t=await y("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await It(Uc),e.signal.throwIfAborted();let n={...e.where,hint_id:t.id};t=await y("GET /v1/games/{game_id}/hints/{hint_id}",n)}return t}var qc=5,Kc={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function la(e,t,n,s){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,d="")=>r(m).length?Qt(e,u,r(m),`wraps ${d}`):p,i=()=>gt(Kc,()=>e.sendTurn(r("swap_tickets"))),c=n?o("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:n.name}):me(e.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[yt(e,o("Your turn"),t.staged.remark||c),l`
      ${nn(e,t.followHint)} ${s} ${Xt(e)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?x(o("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):p}
        ${a("draw_cards",o("Draw cards"),n?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function ma(e,t,n){let{game:s}=e,{claim:r,ways:a}=t,i=We(s,s.state,n),c=r&&a.length>1?b("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("To take the route beside it, tap the cards below.")}`:i;return[yt(e,n.name,t.staged.remark||c),[X("arrow-left",o("Back"),()=>t.pickRoute(null)),a.length?Qt(e,o("Claim"),r?[r]:[],"primary push"):p]]}function ua(e,t){let{ways:n,claim:s,layout:r,track:a}=t,i=n.some(({route:m})=>m!==a?.id),c=n.map(m=>{let u=r.trackById[m.route],d=ot(e,u),h=l`<span>${No(m.cards)}</span
      >${i?Hn(d,u.length):p}`;return x(h,()=>t.pickWay(m),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:vt(m.cards),route:Wn[d]}),pressed:m===s})});return l`<div class="payments" role="group" aria-label=${o("Ways to pay")}>
    ${n.length<qc?l`<small>${o("Pay with")}</small>`:p}${c}
  </div>`}function da(e,t){let{kept:n,staged:s}=t,r=b("Keep {count} ticket","Keep {count} tickets",n.length);return[yt(e,o("Keep at least one ticket"),s.remark||o("One that you never complete costs nothing.")),[nn(e,t.followHint),Qt(e,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var pa=(e,t)=>t.flatMap(n=>Vc(_t(e),n)??[]);function Vc({trackById:e,ticketName:t},n){switch(n.type){case"cards_drawn":return n.data.cards?o("drew {cards}",{cards:vt(Dn(n.data.cards))}):b("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return o("claimed {route}",{route:e[n.data.route].name});case"tickets_offered":return b("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return b("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:t(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&o("got the ticket {ticket}",{ticket:t(n.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var ha=(e,{type:t})=>t==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function Vn(e,[t]){let{trackById:n,ticketName:s}=_t(e);switch(t.type){case"claim_route":return o("claiming {route} with {cards}",{route:n[t.route].name,cards:vt(t.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:H(t.tickets.map(s))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var Zn=class{constructor(t,n){this.shown=t,this.layout=n,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:n}=this;return t?[t.id,t.twin].flatMap(s=>me(n.game,[s])):[]}get claim(){let t=this.ways.filter(({route:n})=>n===this.staged.route);return t.find(({cards:n})=>vt(n)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,n)=>this.isKept(n))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:n},s){this.shown.staged={route:t,cards:vt(n),remark:s}}toggleTicket(t){let n=this.offered.flatMap((s,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:n}}followHint=([t],n)=>{let s=`${o("The coach suggests {move}.",{move:Vn(this.layout.map,[t])})} ${n}`;if(t.type==="claim_route")this.pickWay(t,s),Yt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var Jn=class{constructor(t,n){this.planning=t,this.layout=n,this.game=t.shown.game,this.state=this.game.state;let s=t.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>wt(this.state,a)===void 0&&wt(this.state,i)!==r)}toggle(t){let{tracks:n,game:s,state:r}=this;if(n.includes(t))return this.#e(n.filter(i=>i!==t));if(!en(r,s.you,t))return We(s,r,t);let a=n.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...n,t]:n.with(a,t))}add(t){let n=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),s=a=>+(ot(this.game,a)==="grey"),r=t.filter(n).toSorted((a,i)=>s(a)-s(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:n}=this,s=b("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(t||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,fa(n),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,n)=>{if(t.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[t.route],a=wt(this.state,r);return n==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:N(this.game,a),route:s}):n==="owns_twin"?o("You already have the other half of {route}.",{route:s}):n==="not_enough_trains"?o("You have too few trains for {route}.",{route:s}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:s})=>(t-=s)<0);if(!(n<0))return o("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(t){return this.planning.steps=fa(t),""}},fa=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var Ho=2;function zn(e,t,n={}){let{game:s,state:r,news:a,verdict:i}=t,c=_t(e),{goals:m=Zc(c,t),chosen:u=[],planned:d=[]}=n,h=k=>k.map(L=>c.trackById[L]),[f,w]=[i?.played,i?.better].map((k=[])=>h(k.flatMap(L=>L.type==="claim_route"?L.route:[]))),$=i?[]:m.flatMap(k=>k.trains<1/0?k.way:[]),g=new Set([...$,...h([...u,...d]),...f,...w]),T=new Map(a.flatMap(({event:k,delay:L})=>k.type==="route_claimed"?[[k.data.route,L]]:[])),O=c.tracks.filter(({id:k})=>wt(r,k)===void 0||T.has(k)),Y=k=>m.filter(({ends:L})=>L.includes(k)),v=({route:k,seat:L})=>{let[_,W]=[c.trackById[k],T.get(k)],P=oa(_,L,L===(i?.seat??s.you??L));return W===void 0?P:Ie(W,S(_),[le("fresh-route",[_]),P])},M=A`
    ${le("way",$)} ${le("chosen-route",h([...u,...d]))}
    <g class="wide-marks">${Nn(f,w)}</g> ${n.glow}
    ${le("roadbed",O)} ${le("roadbed wanted",O.filter(k=>g.has(k)))}
    ${O.map(k=>na(k,ot(s,k),g.has(k)))}
    ${xt(r.claims,({route:k})=>k,v)}
    ${c.cities.map(k=>sa(k,{isWanted:Y(k).length>0,numbers:Y(k).map(({number:L})=>L).filter(Boolean).join("·"),showsCoast:Do(s)}))}
    ${h(d).map((k,L)=>Ae(S(k),L+1,"step large"))}
  `,j=h(r.claims.map(({route:k})=>k));return{map:e,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:j.length,all:e.routes.length}),drawing:M,cityRadius:Ne,names:[...Rn(f,w),...c.cities.map(k=>({at:k.at,text:k.name,wanted:Y(k).length>0}))],keepClear:Bt([...g],Wt-4),betterClear:Bt([...c.tracks,...j],Wt-4),targets:[],chapter:`${s.status} ${i?.version}`}}function Zc(e,{game:t,state:n,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},m=De(e,t,n,c,a?.tickets[i??-1]??n.my_tickets);return qn(m).slice(0,Ho).map((u,d)=>({...u,number:String(d+1)}))}function ya(e,{name:t,number:n,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=s.map($=>Hn(ot(e,$),$.length)),h=r===1/0?o("out of reach"):r?null:o("already joined"),f=l`
    <span class="stub">${c??(n||I("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${h?l`<small>${h}</small>`:u}</span>
  `,w=h?o("{ticket}, {standing}",{ticket:t,standing:h}):b("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return x(ve(f,w),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var Qn=(e,t,{completed_tickets:n,coast_bonus:s},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...n[i].map(e.ticketName),...s[i]?[o("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${lt(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>ga("done","check",o("completed"),u))}
          ${m.map(u=>ga("","ticket",o("not completed"),u))}
          ${c.length+m.length?p:l`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,ga=(e,t,n,s)=>l`<span class=${e}
    ><span role="img" aria-label=${n}>${I(t)}</span>${s}</span
  >`;var Xn=class{#t=null;#e={};#n="";constructor(t,n){this.shown=t,this.map=n,this.planning=new Ye(t,()=>1),this.celebration=new Kn(t,n)}scene(t){let{shown:n,planning:s}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:d}=this.#o,h=m.tracks.map(({id:O})=>O),f=c.track&&!s.isOpen?[c.track.id]:[],w={goals:u,chosen:f,planned:h,glow:this.celebration.line()},$=zn(this.map,{game:r,state:a,news:t},w);if(r.status!=="running"||c.offered.length)return $;let g=i.tracks.map(O=>({...O,label:`${O.name}, ${Wn[ot(r,O)]}. ${We(r,a,O)}`,chosen:(s.isOpen?h:f).includes(O.id)}));return{...$,targets:g,choose:O=>{s.isOpen?this.#n=O?m.toggle(i.trackById[O]):"":n.isSending||c.pickRoute(O)},beacon:d&&!c.track?S(d):void 0}}dock(){let{shown:t,planning:n}=this,{game:s}=t,r=this.#o,{state:a,layout:i,picks:c,plan:m}=r;if(s.status!=="running"){let{secrets:f}=t;return Qn(i,s,a,w=>f?.title==="first-journey"?f.tickets[w]:[])}let[u,d]=this.#c(r),h=c.ways.length>0&&!n.isOpen;return l`
      ${n.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[h?ua(s,c):this.#a(r),jn(a.my_hand,this.#r)]:p}
      <div class="actions">${d}</div>
    `}overlay=()=>this.celebration.view();get#o(){let{game:t,isMyTurn:n,guidance:s}=this.shown,[r,a]=[t.state,_t(this.map)],i=new Zn(this.shown,a),c=v=>De(a,t,r,{seat:t.you,hand:r.my_hand},v),m=qn(c(r.my_tickets)),u=i.offered.length?c(i.offered):m,d=c(ca(a,t,r)&&!i.offered.length?[ue]:[]),h=this.#s([...m.map(({id:v})=>v),...i.offered]),f=[...u.map(v=>({...v,number:h[v.id]})),...d.map(v=>({...v,number:""}))],w=f.filter(({id:v})=>v===this.#t),$=i.offered.length?f.filter((v,M)=>i.isKept(M)):f.slice(0,Ho),g=t.status!=="running"?[]:w.length&&!i.offered.length?w:$,T=g.flatMap(v=>v.trains<1/0?v.needed:[]),Y=n&&s===null&&!this.planning.isOpen&&!i.staged.remark?T.find(({id:v})=>me(t,[v]).length):void 0;return{state:r,layout:a,picks:i,plan:new Jn(this.planning,a),goals:f,drawn:g,suggested:Y}}#s(t){let n=Object.entries(this.#e).filter(([a])=>t.includes(a)),s=this.#e=Object.fromEntries(n),r=1;for(let a of t.filter(i=>!s[i])){for(;Object.values(s).includes(String(r));)r++;s[a]=String(r)}return s}get#r(){let{events:t,game:n}=this.shown,s=t.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Dn(s?.type==="cards_drawn"?s.data.cards??[]:[])}#c({picks:t,plan:n,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#n):(this.#n="",r.isMyTurn&&t.offered.length?da(r,t):t.track?ma(r,t,t.track):r.isMyTurn?la(r,t,s,a.button()):[Re(r),[a.button(),Xt(r),tn(r)]])}#a({picks:t,plan:n,goals:s,drawn:r}){let a=t.offered.length>0,i=s.map((c,m)=>{let u=r.includes(c),d=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),Yt(c.ends.map(({at:f})=>f))),h=a?{isShown:u,isPressed:u,mark:[c.number,I(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return ya(this.shown.game,c,h,d)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var wa=()=>l`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${Ct(o("Draw two cards."),o("You may hold any number."))}
    ${Ct(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${Ct(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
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
`;var Jc=6,ba={play:(e,t)=>new Xn(e,t),scene:zn,rules:wa,lesson:zr,deeds:pa,milestone:ha,turnInWords:Vn,details(e,{game:t,state:n,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===t.you;return Qn(_t(e),t,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?jn(r?.hands[i]??n.my_hand):p)},figures({options:e},{scores:t,completed_tickets:n,trains_left:s,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?n[a].length:t[a],m=t[a]-c,[u,d]=[s[a],r[a]];return[Go("ticket",l`<b>${c}</b>/${Jc}${m?`+${m}`:""}`,b("{count} point","{count} points",t[a])),Go("train-front",u,b("{count} train left","{count} trains left",u)),Go("copy",d,b("{count} card","{count} cards",d))]},resultColumns(e,{scores:t,coast_bonus:n,longest_routes:s}){let r=[{heading:o("Points"),cells:t}];return n.includes(!0)&&r.push({heading:o("Coasts"),cells:n.map(a=>a?o("Yes"):o("No"))}),s&&$a(e)&&r.push({heading:o("Longest route"),cells:s}),r},resultNote(e,{scores:t,golden_ticket:n,longest_routes:s}){return n!==null&&n===e.you?o("You took the Golden Ticket."):n!==null?o("{name} took the Golden Ticket.",{name:N(e,n)}):!$a(e)||!s?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&s[i]!==s[m]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},$a=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",Go=(e,t,n)=>l`<span role="img" title=${n} aria-label=${n}>${I(e)}${t}</span>`;var zc={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function ka(e){let t=zc[e.map.key]?.map(m=>m.split(" ")),n=({between:m})=>t?.some(u=>m.every(d=>u.includes(d)))??!0,s=e.edges.filter(({cost:m})=>m>1),[r,a]=[s.filter(n),s.filter(m=>!n(m))],i=Qc(e,a),c=r.map(m=>`M${B(S(m))}h0`).join("");return{under:A`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Xc),r.toSorted((m,u)=>S(m).y-S(u).y).map(tl)]}}function Qc(e,t){let n=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),d=S({from:S(r),to:e.spots[m]},1/3);n.set(u,{centre:d,fords:[...n.get(u)?.fords??[],S(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${B(a)}Q${B(r)} ${B(c)}`)).join("")}var Xc=e=>A`
  <g class="bridge" transform="translate(${B(S(e))}) rotate(${kt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function tl(e){let t=S(e),n=.95+.12*Math.sin(R(t,{x:0,y:0}));return A`<g class="peak" transform="translate(${B(t)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var va=10,Uo=8,_a={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},Fo=e=>ye([e],()=>{let{under:t,over:n}=ka(e);return A`
      ${t} ${Dt("plain-lines",e.edges)}
      <path class="points" d=${ut(Object.values(e.spots).map(ie))} />
      ${n}
    `}),Dt=(e,t)=>A`<path class=${e} d=${ut(t)} />`;function xa(e){let t=(s,r=.25,a=.75)=>({from:S(s,r),to:S(s,a)}),n=e.flatMap(s=>s.cost>1?[t(s,.12,.24),t(s,.76,.88)]:t(s));return Dt("openings",n)}var on=(e,t,n="")=>A`
  <g class="rails seat-${e} ${n}">${Dt("sleepers",t)}${Dt("bed",t)}${Dt("shine",t)}</g>
`,Ta=(e,t,n)=>Ie(n,S(t),A`${Dt("fresh-rail",[t])}${on(e,[t])}`),qo=e=>Ae(S(e),e.cost,e.cost>1?"price costly":"price"),Ko=({at:e,colour:t},{isWanted:n,isDealt:s,seat:r})=>A`
  <g class="city hue-${t} ${s?"":"left-out"} ${n?"wanted":""}" transform="translate(${B(e)})">
    ${n?A`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${_a[t]} />
  </g>
`,to=(e,t,n="")=>A`
  <g class="marker seat-${t} ${n}" transform="translate(${B(e)})">
    <circle r="12" /><text>${Te(t)}</text>
  </g>
`,Vo=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${_a[e]} />
  </svg>`;function Zo({lattice:e,state:t,stepsAt:n}){return e.citiesOf(t.my_cities).map(s=>({city:s,costTo:aa(s.point,n)}))}function Oa(e){let{lattice:t,network:n,start:s}=e,r=Zo(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,d]=n.has(c[0])?c:c.toReversed(),h=r.filter(({costTo:g})=>s&&g(d)+m<=g(s)),f=t.edgeName([u,d]),w=m>1?o("Costly rail {where}",{where:f}):o("Rail {where}",{where:f}),$=H(h.map(({city:g})=>g.name));return $?o("{rail}, towards {cities}",{rail:w,cities:$}):w}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:o("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Sa=({colour:e,name:t},n)=>l`<span class="standing">${Vo(e)}${n}</span
    ><span class="place">${t}</span>`;function Aa(e,t){let n=e.isPlan?e.emptied:e,s=Zo(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,m]=nl(r.name,i,e.isPlan&&e.network.has(r.point));return x(ve(Sa(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${s}</div>`}function nl(e,t,n){return t===0?[I("check"),o("{city}, joined",{city:e})]:n?[[t,I("route")],o("{city}, in your plan",{city:e})]:t===null?[p,e]:[t,b("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Ia=(e,t,n)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(s=>{let r=n.has(s.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${I(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Sa(s,a)}</div>`})}
  </div>
`,eo=(e,t,n)=>l`
  <ul class="plain">
    ${n.map((s,r)=>s.length?l`<li>
            ${lt(t,r)}
            <span class="city-names">
              ${e.citiesOf(s).map(({colour:a,name:i})=>l`<span>${Vo(a)}${i}</span> `)}
            </span>
          </li>`:p)}
  </ul>
`;var no=40,ol=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],Ma=(e,t)=>ol[Math.round(kt(e,t)/45+8)%8],dt=e=>e.toSorted().join("_"),Jo=class{constructor(t,n){let s={x:no,y:no*n};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:dt(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:Zt(Object.values(this.spots),.55*no),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[dt(t)];citiesOf=t=>t.flatMap(n=>this.cityById.get(n)??[]);nearestCity=t=>Nt(this.cities,({at:n})=>R(n,t));placeName(t){let n=this.spots[t],s=this.nearestCity(n);if(s.point===t)return s.name;let[[r,a],[i,c]]=[t,s.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:m,way:Ma(s.at,n),city:s.name})}edgeName([t,n]){let[s,r]=[this.spots[t],this.spots[n]],a=Ma(s,{x:r.x,y:s.y+(r.y-s.y)*(no/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(t),way:a})}},st=Gn({upright:1.6,wide:1},e=>e.points,(e,t)=>new Jo(e,t));function oo({rails:e,completion_rails:t},n){let s=t.filter(r=>r.seat===n);return new Set([...e,...s].map(({edge:r})=>dt(r)))}function de(e,t,n){let s=new Set(n?[n]:[]);for(let r of s)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)s.add(c);return s}var sl=199,rt=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?dt(t.edge):[])}),sn=class e{rails=[];constructor(t,n,s,{marker:r,rails:a},i){this.lattice=t,this.state=n,this.seat=s,this.isPlan=i;let c=n.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=oo(n,s),this.network=de(t,this.track,this.start);let m=a.map(u=>t.edgeById[u]);for(let u;u=m.find(d=>this.#t(d));)this.rails.push(u),this.track.add(u.id),this.network=de(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:n})=>t+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=sl?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(t)].filter(n=>this.#t(n))}get steps(){let t=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let n=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:n};let s=n.includes(t);return{marker:this.marker,rails:s?n.filter(r=>r!==t):[...n,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let n=(Fn(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:n,between:s,cost:r})=>({id:n,between:s,cost:this.track.has(n)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,rt([]),this.isPlan)}get undone(){return rt(this.steps.slice(0,-1))}#t({id:t,between:n,cost:s}){return n.some(a=>this.network.has(a))&&!this.track.has(t)&&s<=this.budget}};var so=o("That is your turn. Press Send turn."),Ea={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),so],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),so],[o("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),so],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),so],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:n}=rt(e);return t?[t]:n}};function Pa(e,t,{remark:n,planButton:s,stage:r}){let a=(d,h)=>{let{marker:f,rails:w}=rt(d),{spots:$,edgeById:g}=t.lattice;r({marker:f,rails:w},`${rl(d,w.length)} ${h}`),Yt(f?[$[f]]:w.map(T=>g[T].to))},[i,c]=il(t),m=X("undo-2",o("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?p:[nn(e,a),s,Xt(e)];return[yt(e,i,n||c),[t.isEmpty?u:m,al(e,t)]]}function Ca({openPoints:e,budget:t}){return e.length?o("Tap a point that has no marker."):t===1?o("Tap a green line. Only a plain rail still fits this turn."):t?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function rl(e,t){return e.some(({type:n})=>n==="end_turn")?t?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function al(e,{state:{phase:t},steps:n,budget:s,hasJoinedAll:r}){let a=(i,c,m="primary")=>Qt(e,i,c,`${m} push`);return t==="markers"?a(o("Place marker"),n):t==="building"&&s===1&&!r?a(o("Continue"),[...n,{type:"end_turn"}],""):t==="building"||r?a(o("Send turn"),n):a(o("Finish for me"),[...n,{type:"complete_for_me"}],"")}function il({state:e,budget:t,spent:n,isEmpty:s,hasJoinedAll:r}){if(e.phase==="markers"){let c=s?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=e.phase==="building"?o("Your turn"):n?o("Missing rails: −{spent}",{spent:n}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(e.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var pe={width:340,margin:14,lane:15};function La(e,{scores:t,ending_score:n},s){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=h=>pe.margin+(r-h)/(r-a)*(pe.width-2*pe.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(h,f)=>a+f),u=pe.lane*t.length+8,d=t.map((h,f)=>`${N(e,f)} ${h}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${pe.width} ${u+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:d,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${pe.width-i(n)}
        height=${u}
      />
      <path class="buffers" d="M${i(n)} 0V${u}" />
      ${m.filter(h=>h%c===0).map(h=>A`
            <path class="mark" d="M${i(h)} 0V${u}" />
            <text class="figure" x=${i(h)} y=${u+8}>${h}</text>
          `)}
      ${t.map((h,f)=>{let w=pe.lane*f+11;return A`<g class="token seat-${f}">
          <path class="slide" d="M${i(h+s[f])} ${w}H${i(h)}" />
          <circle cx=${i(h)} cy=${w} r="8" /><text x=${i(h)} y=${w}>${Te(f)}</text>
        </g>`})}
    </svg>
  `}function Na(e,t){let n=st(e),s=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:ro(n,[c])})),...r.length?[b("laid a rail {where}","laid {count} rails {where}",r.length,{where:ro(n,r.flat())})]:[],...a.length?[b("added a missing rail","added {count} missing rails",a.length)]:[]]}function Ra(e,t,n){switch(t.type){case"round_started":return o("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:Oe(n,t.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=t.data.last_round,a=r.map((i,c)=>zo(n,c,i));return o("Round {round} was scored: {losses}.",{round:s,losses:H(a)})}default:return}}function zo(e,t,n){if(t===e.you)return n?b("You lost {count} point","You lost {count} points",n):o("You lost nothing");let s=N(e,t);return n?b("{name} lost {count} point","{name} lost {count} points",n,{name:s}):o("{name} lost nothing",{name:s})}function Ba(e,t){let n=st(e),s=t.find(a=>a.type==="place_marker");if(s)return o("a marker {where}",{where:ro(n,[s.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?b("a rail {where}","{count} rails {where}",r.length,{where:ro(n,r.flat())}):o("no more rails")}function ro({cities:e,spots:t,nearestCity:n},s){let r=e.filter(({point:c})=>s.includes(c)),a=new Set(s).size<s.length||s.length<=2;if(r.length&&(a||r.length>1))return o("at {cities}",{cities:H(r.map(({name:c})=>c))});let i=a?s.slice(-1):s.filter((c,m)=>m%2);return o("near {cities}",{cities:H([...new Set(i.map(c=>n(t[c]).name))])})}function ao(e,t,n,s,r){let a=n.last_round;if(!a)return p;let i=new Set(a.rails.map(({edge:u})=>dt(u))),c=a.points_lost.map((u,d)=>{let h=zo(t,d,u),f=[Ot(d),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:I("check")}</b>`];return x(ve(f,h),()=>r?.(d),{kind:"loss",pressed:d===s,disabled:!r})}),m=a.points_lost[s]?a.markers[s]:e.citiesOf(a.cities[s])[0].point;return l`
    <section class="round-end" aria-label=${o("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${N(t,s)}</bdi></b> ${cl(a.completions[s].map(e.edge))}
      </p>
      ${Ia(e,a.cities[s],de(e,i,m))}
      ${La(t,n,a.points_lost)}
    </section>
  `}function cl(e){if(!e.length)return l`<span>${o("No rail is missing.")}</span>`;let t=[1,2].flatMap(s=>{let r=e.filter(a=>a.cost===s).length;return r?l`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),n=e.reduce((s,{cost:r})=>s+r,0);return l`<span>
    ${o("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:p} = <b>${n}</b>
  </span>`}var te=({last_round:e,round:t})=>e?.round===t,rn=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function an(e,t,{draft:n,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=st(e);if(te(a)&&a.last_round)return Qo(e,r,a.last_round,rn(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),d=c?.seat??r.you,h=u?.[d??-1]??a.my_cities,f=oo(a,d),w=de(m,f,a.markers[d??-1]??null),$=m.edges.filter(({id:_,between:W})=>f.has(_)&&w.has(W[0])),g=a.completion_rails.filter(({seat:_})=>_===d||d===null),[T,O]=[c?.played,c?.better].map(_=>ml(m,_??[])),Y=n?.rails??[],v=s&&n?n.openEdges:[],M=A`
    ${Fo(m)} ${Dt("network",$)} ${xa(v)}
    ${ul(m,t)} ${Wa(m,r,g,"missing")}
    ${on(d??0,Y,n?.isPlan?"planned":"staged")}
    ${Da(m,r,h,c?null:u)} ${dl(m,t)}
    ${Y.map((_,W)=>n?.isPlan?Ae(S(_),W+1,"step"):_.cost>1||a.phase==="completing"?qo(_):null)}
    ${n?.marker?to(m.spots[n.marker],d??0,"staged"):null}
    ${Nn(T,O)}
  `,j=[...a.rails,...g].map(({edge:_})=>m.edge(_)),k=b("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),L=Ya(m,M,h,[...j,...Y,...T,...O],[...a.markers,n?.marker]);return{...L,names:[...Rn(T,O),...L.names],openings:Bt(v,Uo),description:k,chapter:`building-${a.round}-${c?.version}`,focus:[...T,...O].flatMap(({from:_,to:W})=>[_,W])}}function Qo(e,t,n,s){let r=st(e),a=n.completions[s].map(r.edge),i=n.rails.map(({edge:d})=>r.edge(d)),c=n.cities.map((d,h)=>h===s?d:[]),m=A`
    ${Fo(r)} ${Dt("finished-rails",i)} ${on(s,a,"missing")}
    ${Da(r,t,[],c)} ${to(r.spots[n.markers[s]],s)}
    ${a.map(qo)}
  `,u=Ya(r,m,c[s],[...i,...a],[n.markers[s]]);return{...u,keepClear:[...u.keepClear,...Bt(a.map(d=>ie(S(d))),32)],description:o("The board after round {round}, with missing rails. Player: {name}.",{round:n.round,name:N(t,s)}),names:u.names.filter(({wanted:d})=>d),chapter:`scored-${s}`,focus:a.flatMap(({from:d,to:h})=>[d,h])}}var Ya=({map:e,ground:t,cities:n,spots:s},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:va,names:n.map(({id:m,at:u,name:d})=>({at:u,text:d,wanted:a.includes(m)})),keepClear:[...Bt(i,Uo),...Bt(c.flatMap(m=>m?ie(s[m]):[]),18)],betterClear:Bt(t.links.filter(ll).map(m=>ie(S(m))),12),targets:[]}),ll=e=>e.cost>1;function ml({spots:e,edgeById:t},n){let{marker:s,rails:r}=rt(n);return s?[ie(e[s])]:r.map(a=>t[a])}function ul(e,{game:t,state:n,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[dt(c.data.edge),m]]:[])),i=({edge:c})=>a.has(dt(c));return[Wa(e,t,n.rails.filter(c=>!i(c))),xt(n.rails.filter(i),({edge:c})=>dt(c),({edge:c,seat:m})=>Ta(m,e.edge(c),a.get(dt(c))??0))]}var Wa=(e,t,n,s)=>t.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return on(r,a.map(({edge:i})=>e.edge(i)),s)}),Da=(e,t,n,s)=>e.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?Ko(r,{isDealt:i,isWanted:n.includes(r.id)}):Ko(r,{isDealt:i,isWanted:!0,seat:a})}),dl=({spots:e},{state:t,news:n})=>t.markers.map((s,r)=>{if(!s)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=to(e[s],r);return a?Ie(a.delay,e[s],i):i});var io=class{#t={version:0,text:""};#e=!1;#n=null;constructor(t,n){this.shown=t,this.map=n;let s=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new Ye(t,s)}scene(t){let{shown:n,map:s}=this,r=this.#r;if(r)return Qo(s,n.game,r,this.#p(r));let a={game:n.game,state:this.#o,news:t},i=this.#c;return!i||!this.#s?an(s,a,{draft:i}):{...an(s,a,{draft:i,isOpen:!0}),targets:Oa(i),choose:(c,m)=>{let u=i.lattice.cities.find(d=>d.at===m);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Ca(i))}}}dock(){let{shown:t}=this,n=this.#r;if(n)return this.#f(n);let s=this.#c,{cities:r}=this.#o,a=r?eo(st(this.map),t.game,r):p;if(!s)return[Re(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#h(s);return l`
      ${this.planning.stoppedNote(this.#i)} ${i}
      ${Aa(s,m=>this.#d(s,m))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:n,isPlaying:s,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||te(t))&&(this.#e=!1),te(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,m=s&&t.markers[n.you??0]===null;return i&&m&&!c?a:null}get#c(){let{game:t,isMyTurn:n,isPlaying:s,staged:r}=this.shown;if(t.you===null||!s)return;let a=this.planning.isOpen||!n,i=a?rt(this.planning.steps):r??rt([]);return new sn(st(this.map),this.#o,t.you,i,a)}#a=(t,n="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=this.#u(t):s.staged=t,this.#l(n)};#u({marker:t,rails:n}){let[s,{steps:r}]=[st(this.map),this.planning],a=m=>new sn(s,this.#o,this.shown.game.you??0,m,!0),i=a(rt(r)).start===null,c=a({marker:t,rails:i?rt(r).rails:n});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,n){if(!this.#s||this.shown.guidance!==null||t.network.has(n.point))return Yt([n.at]);let s=t.towards(n.point),r=s.marker===t.marker&&s.rails.length===t.rails.length;this.#a(s,r?o("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=t.lattice.edgeById[s.rails[s.rails.length-1]];return Yt([a?.to??n.at])}#i=t=>{let n=t.type==="place_marker"?this.#o.markers.indexOf(t.point):-1;return n<0?void 0:o("{name} put a marker on your point.",{name:N(this.shown.game,n)})};#h(t){let{shown:n,planning:s}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(s.isOpen){let i=t.start?0:rt(s.steps).rails.length,c=t.start?o("Tap lines or cities in order. They are built on your turns."):i?o("Tap a point for your marker. The rails that it touches are kept."):o("Tap a point for your marker, and then lines in order."),m=b("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return s.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=s.button();return n.isMyTurn?Pa(n,t,{remark:r,planButton:a,stage:this.#a}):[Re(n),[a,Xt(n),this.#m(),tn(n)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?X("history",o("Last round"),()=>this.#e=!0):p}#p(t){return this.#n?.round===t.round?this.#n.seat:rn(this.shown.game,t)}#f(t){let[{shown:n},s,{round:r}]=[this,this.#o,t],a=f=>this.#n={round:r,seat:f},i=ao(st(this.map),n.game,s,this.#p(t),a);if(n.game.status!=="running")return l`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},m=n.game.you===null?null:t.points_lost[n.game.you],u=m?b("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?o("You joined all five cities, and lose nothing!"):"",d=te(s)&&!n.isMyTurn,h=te(s)?Qt(n,o("Next round"),[{type:"confirm_round"}],"primary push"):x(o("Continue"),c,{kind:"primary push",disabled:n.isBusy});return l`
      ${d?Re(n):yt(n,o("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${d?tn(n):h}
      </div>
    `}};var ja=()=>l`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${Ct(o("Cities."),o("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${Ct(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${Ct(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${Ct(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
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
`;var Ha={play:(e,t)=>new io(e,t),scene:an,rules:ja,lesson:Ea,deeds:Na,milestone:Ra,turnInWords:Ba,details(e,{game:t,state:n,secrets:s}){if(te(n)&&n.last_round)return ao(st(e),t,n,rn(t,n.last_round));let r=t.seats.map(({seat:i})=>i===t.you?n.my_cities:[]),a=s?.title==="transamerica"?s.cities:n.cities??r;return eo(st(e),t,a)},figures:(e,{scores:t},n)=>l`<b>${t[n]}</b> <span class="unit">${b("point","points",t[n])}</span>`,resultColumns:(e,{scores:t})=>[{heading:o("Points"),cells:t}]};var ee={transamerica:Ha,"first-journey":ba};var pl=1100,co=class extends er{#t=-1;constructor(t,n,s,r){super(hl(t),[],r,new Map),this.positions=t.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let n=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(n(t)!==n(this.taught))return this.staged=void 0,Z(o("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await It(pl),this.signal.aborted)return;this.#n()}}#n(){let{taught:t,events:n,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function hl({options:e}){let t=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Ga({params:{title:e},query:t,signal:n}){if(!Object.hasOwn(ee,e))return Pt(404);let s=ee[e],{lesson:r}=s,[a,i,c]=await Promise.all([G(),yn(`recordings/${e}.json`),y("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Pn({title:e,key:r.map})]);if(!i)throw xs();let m=a.find(v=>v.key===e),u=new co(i,r,Number(t.get("step")),n),[d,h]=[s.play(u,c),new Le(u,s,c)],f=t.has("step"),w=!1;function $(v){let k=(f?r.targetsOf(u.taught):[]).flatMap(_=>v.targets.find(W=>W.id===_)??[]).find(({chosen:_})=>!_);return{...v,targets:k?[k]:[],choose:_=>{w=!_&&!!k,_&&v.choose?.(_)},beacon:k&&S(k)}}function g(v,M){if(!u.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if(w&&!v)return o("Tap inside the blue ring.");let[j,k]=r.steps[u.step];return v&&M?k??j:j}let T=()=>l`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${x(o("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,O=()=>l`
    <section class="ending won">
      <h2 role="status">${I("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${d.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${o("Rules")}</a>
      ${x(o("Play a real game"),()=>Qe(m,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function Y(){let{game:v,step:M}=u,j=$(d.scene(h.news)),k=!j.beacon;u.guidance=g(k,r.targetsOf(u.taught).length>0),f&&!n.aborted&&location.search!==`?step=${M}`&&history.replaceState(history.state,"",`?step=${M}`);let L=r.steps.length,_=l`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(M+1,L),total:L})}</small
    >`;return l`
      <div class="table lesson ${k?"ready":""} ${v.result?"over":""}">
        ${Pe("/",o("Leave the lesson"),Ft(m),"",_)}
        ${Ce(v,v.state,v.waiting_on,s)} ${h.view()} ${Ee(j)}
        <section class="dock" aria-label=${o("Your move")}>
          ${v.result?O():f?d.dock():T()}
        </section>
        ${d.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:m.name}),fullScreen:!0,view:Y}}async function Ua({signal:e}){let[t,n]=await Promise.all([G(),E()?fl(e):null]);return n?.current.length||n?.past.items.length||n?.calls.length?{title:o("My games"),view:()=>yl(t,n)}:{title:o("Play"),view:()=>gl(t)}}async function fl(e){await V.whenKnown(),V.whenAnyComes(Gt,e);let[t,n,s]=await Promise.all([U("GET /v1/games",{stage:"current"}),qe("GET /v1/games",{stage:"past",limit:5}),wr()]),r=({seats:u,you:d})=>u[d??-1].deadline??"9",a=t.filter(lr);a.sort((u,d)=>r(u).localeCompare(r(d)));let i=t.filter(u=>An(u).needsMe),c=t.filter(({status:u})=>u==="running"),m=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:m,past:n,calls:s}}function gl(e){let t=et("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>l`<a href="/sign-in">${n}</a>`});return l`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${Co(e,[])} ${E()?p:l`<p class="centred faint">${t}</p>`}
  `}var yl=(e,{myTurn:t,current:n,past:s,calls:r})=>l`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${I("plus")}${o("New game")}</a
    >
  </header>
  ${t.length?wl(t):p} ${$r(r)}
  ${Se(n,e,o("You have no game on. Start one below."))}
  ${E()?.guest?l`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${At("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:p}
  ${s.items.length?l`<h2>${o("Past games")}</h2>
          ${Se(s.items,e,"")}${Ve(s)}`:p}
  <h2>${o("Start a game")}</h2>
  ${Co(e,[...n,...s.items])}
`,wl=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${b("Take your turn","Take your turns",e.length)}</b>
      <span>${b("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${I("chevron-right")}
  </a>
`;var $l=["check_in_opened","pairings_ready","tournament_invited"],Fa={advanced:o("You went through to the next stage"),announced:o("A message from the organiser"),bye_given:o("You were given a round with no opponent"),deadline_changed:o("The round's deadline was moved"),eliminated:o("You were knocked out"),ladder_closed:o("This ladder was closed"),ladder_handed_over:o("This ladder was handed to you"),missed_check_in:o("You did not check in, and lost your place"),named_co_organiser:o("You were named a co-organiser"),place_given:o("You were given a place from the waiting list"),player_substituted:o("A substitute was brought in"),promoted:o("You moved up a division"),relegated:o("You moved down a division"),season_closed:o("A season has closed"),start_time_changed:o("The start was moved"),too_few_to_start:o("There were too few players to start"),tournament_cancelled:o("This tournament was cancelled"),tournament_finished:o("This tournament has finished"),tournament_handed_over:o("This tournament was handed to you"),tournament_won:o("You won"),withdrawn_as_absent:o("You missed your game, and were withdrawn")},Xo=({type:e})=>$l.includes(e),qa=e=>[...new Set(e.flatMap(({type:t,text:n})=>n?[]:Fa[t]??[]))];async function Ka({type:e},t){if(!t||!vo(t))return{competition:t};let n=ko(t)?e==="pairings_ready"&&!!await ur(t):t.progress?.next_round_paired;return{competition:t,hasPairings:n}}async function Va(e){let{ladder_id:t,tournament_id:n}=e,s=n?await y("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await y("GET /v1/ladders/{ladder_id}",{ladder_id:t??""});return Ka(e,s)}async function Za(e){let t=e.filter(({game_id:a})=>!a),n=await Promise.all([t.some(a=>a.ladder_id)?U("GET /v1/ladders",{mine:!0}):[],t.some(a=>a.tournament_id)?U("GET /v1/tournaments",{mine:!0}):[]]),s=({ladder_id:a,tournament_id:i})=>n.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(t.map(a=>Ka(a,s(a))));return a=>r[t.indexOf(a)]??{}}function lo(e,t){let{competition:n}=t,s=jt(e)??void 0,r=$t(e)===s?kl(t):bl(t),a=!n&&e.type==="ladder_closed",i=n&&vo(n)?$t(e):s;return{heading:r||vl(e,n?.you),needsMe:!!r,page:a?void 0:i}}var bl=({hasPairings:e})=>e&&o("The next pairings are ready");function kl({competition:e}){if(!e?.you)return"";let t=e.you.status==="invited";if(ko(e))return t&&o("You are invited to this ladder");if(t)return o("You are invited to this tournament");let{check_in_open:n,you:s}=e;return n&&cn(s)&&!s.checked_in&&o("Check in now, or lose your place")}var cn=e=>["active","paused","waiting"].includes(e?.status??"");function vl({type:e},t){switch(e){case"ladder_invited":return cn(t)?o("You have joined this ladder"):o("An invitation is closed");case"tournament_invited":return cn(t)?o("You have joined this tournament"):o("An invitation is closed");case"ladder_removed":return cn(t)?o("You are back in this ladder"):o("You were removed from this ladder");case"tournament_removed":return cn(t)?o("You are back in this tournament"):o("You were removed from this tournament");case"membership_paused":return t?.status==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"check_in_opened":return t&&"checked_in"in t&&t.checked_in?o("You have checked in"):o("There is no need to check in now");case"pairings_ready":return o("No pairings are waiting now");default:return Fa[e]??o("There is news")}}var Ja=140,Qa={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),rival_timed_out:o("A player's time ran out, so a bot took their turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")},ln={content_removed:o("Something that you wrote has been removed"),muted:o("You have been muted"),reinstated:o("Your account is no longer suspended"),renamed:o("Your username has been changed"),report_dismissed:o("A moderator has read your report, and taken no action"),report_made:o("A report waits for a moderator"),report_upheld:o("A moderator has acted on your report"),suspended:o("Your account was suspended"),unmuted:o("You can write again"),warned:o("You have been warned")};function ts({type:e,text:t}){return!t||e in ln?t??"":e==="announced"?o("The organiser writes: {text}",{text:t}):zt(e,t)}function Xa(e,t){let n=new Set(e.map(({type:i})=>i));n.has("player_forfeited")&&n.delete("forfeited");let s=t.seats[t.you??-1],r=t.status==="running"&&s?.status==="playing",a=b("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(s?.time_outs??0));return[...n].flatMap(i=>[Qa[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var za={...ln,challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:Qa.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};async function ti(e){let t=e.tournament_name??e.ladder_name;if(za[e.type]||!t)return za[e.type];let n=e.text?xl(ts(e)):await _l(e);return n&&o("{name}: {news}",{name:t,news:n})}async function _l(e){if(e.type==="round_started")return o("Your next game has started.");if(e.game_id||!(e.tournament_id||Xo(e)))return"";let{heading:t,needsMe:n}=lo(e,await Va(e));return n||!Xo(e)?t:""}function xl(e){let t=[...e];return t.length>Ja?`${t.slice(0,Ja).join("")}…`:e}var Tl=40,Ol=5,ei=100,ni=0;async function oi({signal:e,isReload:t}){if(!E())return Pt(401);await V.whenKnown(),V.whenAnyComes(Gt,e);let[n,s]=await Promise.all([y("GET /v1/me/overview",{}),G()]),r=Number(n.last_notification_id);t||(ni=r-n.unread_notifications);let a=String(Math.max(0,r-$e)),{items:i}=await y("GET /v1/me/notifications",{after:a,limit:$e}),c=Sl(i),[m,u]=await Promise.all([Al(c),Za(c.map(({latest:h})=>h))]);!e.aborted&&i.some(({read:h})=>!h)&&V.markRead(c[0].latest.id);function d(h){let f=m.get(h.game_id??""),w=h.ladder_name??h.tournament_name;if(f){let{text:$,needsMe:g}=An(f);return{heading:$,subject:Il(f,s,w),page:$t(h),needsMe:g}}if(h.game_id&&w)return{heading:o("You no longer have this seat"),subject:w,page:jt(h)??void 0};if(h.game_id)return{heading:o("You gave up your seat"),subject:o("A private table")};if(h.type in ln){let $=$t(h)===location.pathname?void 0:$t(h);return{heading:ln[h.type],subject:o("Moderation"),page:$}}return h.type==="server_restored"?{heading:o("The server was restored"),subject:o("Recent turns may be lost")}:{...lo(h,u(h)),subject:w??""}}return{title:o("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${mt(c,h=>Ml(h,d(h.latest),m.get(h.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Sl(e){let t=new Map;for(let n of e.toReversed()){let s=$t(n)==="/inbox"?n.type:$t(n),r=t.get(s)??{id:s,latest:n,fresh:[]};Number(n.id)>ni&&r.fresh.unshift(n),t.set(s,r)}return[...t.values()].filter(({fresh:n},s)=>n.length||s<Tl)}async function Al(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;t.length;){let r=t.splice(0,ei).join();n.push(y("GET /v1/games",{ids:r,limit:ei}))}let s=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function Il(e,t,n){let[s,r]=[_e(t,e.title),Vs(e)];return n?o("{title} with {names}, in {competition}",{title:s,names:r,competition:n}):r?o("{title} with {names}",{title:s,names:r}):s}function Ml({latest:e,fresh:t},{heading:n,subject:s,page:r,needsMe:a},i){let c=t.length?t:[e],m=[...i?[Xa(c,i)]:qa(c).filter(d=>d!==n),...c.map(ts).filter(Boolean).slice(-Ol)],u=l`
    <span class="lines">
      <b class=${a?"call":p}>${n}</b>
      <small>${s}</small>
      ${m.filter(Boolean).map(d=>l`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${o("New")}</span>`:p}
      <small>${gn(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${u}</a>`:l`<div class="row">${u}</div>`}async function si({query:e}){let t=new or(await G(),e.get("title")),n=e.get("invite"),s=[{choice:n?"invite":"open"}],r=()=>s.slice(0,t.title.max_players-1);function a(m,u){let d=u+1,h=[J("open",Tt()?o("Anyone in my groups"):o("Anyone with the link")),J("invite",o("A player by name")),...t.title.bot_levels.map($=>J($,qs($)))],f=$=>{m.choice=$,C()},w=()=>s=r().filter($=>$!==m);return l`
      <div class="seat-fields">
        ${Ot(d)}
        <div class="stack">
          ${Kt(o("Player {number}",{number:d+1}),`seats.${d}.kind`,h,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?Lt(o("Their username"),`seats.${d}.username`,{value:u?null:n}):p}
        </div>
        ${r().length>=t.title.min_players?F("x",o("Remove player {number}",{number:d+1}),w):p}
      </div>
    `}async function i(m){let u=r().map(({choice:f},w)=>f==="invite"?{kind:f,username:m.text(`seats.${w+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),d={title:t.title.key,seats:[{kind:"me"},...u],options:sr(t.title,m),clock:ar(m),visibility:m.isOn("public")?"public":"private",chat:m.isOn("chat")};await Mt();let h=await y("POST /v1/games",{},d);await Q(`/games/${h.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${xt(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?x(o("Add a player"),()=>s=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):p}
    </fieldset>
    ${t.optionFields("presets")} ${rr()} ${El(e.has("public"))}
    ${ft(o("Allow chat"),"chat",{on:!0})}
  `;return{title:o("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${K(c(),o("Create game"),i,{kind:"card long"})}
      </div>
    `}}function El(e){if(Tt()){let n=o("They will find it under Tables. Nobody else can see your games.");return ft(o("Show it to my groups"),"public",{on:!0,hint:n})}let t=o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return ft(o("Public"),"public",{on:e,hint:t})}async function ri({params:e}){let[t,n,s]=await Promise.all([y("GET /v1/players/{username}",{username:e.username}),G(),E()?U("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:nt(t.created_at)},u=s.some(g=>g.account_id===a)?pt(o("Unblock"),()=>y("DELETE /v1/me/blocks/{username}",{username:r})):pt(o("Block"),()=>y("PUT /v1/me/blocks/{username}",{username:r})),d=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${E()?u:p} ${vn(t)}
  </div>`,h=({title:g,games:T,wins:O})=>l`
    <div class="row">
      ${xe(g,"thumbnail")}
      ${bt(_e(n,g),b("Won {wins} of {count} game","Won {wins} of {count} games",T,{wins:O}))}
    </div>
  `,f=g=>l`
    <a class="row" href=${bs(g.ladder_id,r)}>
      ${bt(g.ladder_name,b("{count} game","{count} games",g.games))}<b
        >${mr(g)}</b
      >
    </a>
  `,w=g=>{let T=[g.season&&o("Season {number}",{number:g.season}),_e(n,g.title),b("{count} player","{count} players",g.players),nt(g.at)];return l`
      <a
        class="row"
        href="/tournaments/${g.tournament_id}${g.season?`?stage=${g.season}`:""}"
      >
        ${I("trophy")}
        ${bt(l`<bdi>${g.tournament_name}</bdi>`,T.filter(Boolean).join(" · "))}
      </a>
    `},$=g=>l`
    <a class="row" href="/games/${g.game_id}">
      ${bt(_e(n,g.title),nt(g.created_at))}
      <span>${o("{place} of {players}",{place:hn(g.rank),players:g.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:nt(i)}):""}
          </p>
        </div>
        ${a===E()?.id?p:d}
      </header>
      ${mt(t.records,h,o("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${o("Tournaments won")}</h2>
              ${mt(t.tournament_wins,w,"")}`:p}
      ${t.ratings.length?l`<h2>${o("Ladders")}</h2>
              ${mt(t.ratings,f,"")}`:p}
      ${t.recent_games.length?l`<h2>${o("Recent games")}</h2>
              ${mt(t.recent_games,$,"")}`:p}
    `}}var ai=e=>l`<b>${e}</b>`;async function ii({params:e}){let t=(await G()).find(({key:n})=>n===e.title);return!t||!(t.key in ee)?Pt(404):{title:o("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${xe(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${o("Learn to play")}</a>
          ${x(o("Play a bot"),()=>Qe(t))}
        </div>
        ${ee[t.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${et("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:ai})}
        </p>
        <p>
          ${et("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:ai})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Pl=[J("anyone",o("Anyone")),J("groups",o("Only people in my groups")),J("nobody",o("Nobody"))];async function ci(){let e=await y("GET /v1/me/privacy",{}),t=ht(async s=>{let r=s.text("invitations"),a=s.isOn("chat"),i={...r!==e.invitations&&{invitations:r},...a!==e.chat&&{chat:a}};await y("PATCH /v1/me/privacy",{},i),Z(o("Saved."))}),n=[Kt(o("Who may invite me"),"invitations",Pl.slice(Tt()?1:0),{value:e.invitations,hint:o("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),ft(o("Chat at tables"),"chat",{on:e.chat,hint:o("With this off, you send no messages and see none.")})];return()=>l`
    <section class="card">
      <h2>${o("Invitations and chat")}</h2>
      ${K(n,o("Save"),t)}
    </section>
  `}var li=({guardian_group_name:e})=>l`
  <section class="card" aria-label=${o("Kid mode")}>
    <h2>${o("Kid mode is on")}</h2>
    <p>
      ${o("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${e?o("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:e}):o("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var Cl=[J("auto",o("As the device has it")),J("light",o("Light")),J("dark",o("Dark"))];async function mi(){let[e,t,{mail:n},{items:s}]=await Promise.all([we(),U("GET /v1/me/blocks",{}),Et(),y("GET /v1/me/revocations",{})]),r=e.kid?await y("GET /v1/me/privacy",{}):null,a=({username:i,created_at:c})=>l`
    <div class="row">
      ${bt(i,o("Since {date}",{date:nt(c)}))}
      ${pt(o("Unblock"),()=>y("DELETE /v1/me/blocks/{username}",{username:i}),{kind:"small",label:o("Unblock {name}",{name:i})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:p}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${At("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:x(o("Sign out"),()=>Is().then(()=>Q("/")))}
        <a class="button quiet" href=${dn(e.username)}>${o("My profile")}</a>
      </div>
      ${Kt(o("Colours"),"theme",Cl,{value:Oo(),onChange:Sr})}
    </section>
    ${r?li(r):p} ${e.guest||e.kid?p:Ll(e,n)}
    ${e.guest?p:Nl(e,s[0])}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${mt(t,a,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Bl(e,!r?.guardian_group_name)}
  `}function Ll({email:e,email_verified:t,pending_email:n},s){let r=n??(t?null:e)??"",a=ht(async d=>{await y("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),Z(o("Saved."))}),i=async()=>{await y("POST /v1/me/email/resend",{}),Z(s==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,m]=s==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],u=[Lt(o("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),Vt("current",o("Your password"))];return l`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${s==="sent"?p:l`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?l`<p class="note">
              <span>${c}</span>
              ${x(m,i,{kind:"small"})}
            </p>`:p}
      ${K(u,o("Save address"),a,{button:""})}
    </section>
  `}function Nl({username:e},t){let n=ht(async r=>{await y("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),Z(o("Your password is changed, and your other devices are signed out."))}),s=[l`<input hidden autocomplete="username" value=${e} />`,Vt("current",o("Current password")),Vt("new",o("New password"),"new_password")];return l`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${K(s,o("Change password"),n,{button:""})}
    ${t?Rl(t):p}
  </section>`}function Rl({at:e,devices:t,personal_tokens:n,webhooks:s,email_addresses:r,second_factor:a}){let i={[o("Devices signed out")]:t,[o("Personal tokens revoked")]:n,[o("Webhooks removed")]:s,[o("Email addresses dropped")]:r,[o("Switched off")]:a?[o("Second factor")]:[]},c=Object.entries(i).filter(([,u])=>u.length),m=([u,d])=>l`<div class="row">${bt(u,H(d))}</div>`;return l`<h3>${o("Last changed on {date}",{date:nt(e)})}</h3>
    ${mt(c,m,o("There was nothing to revoke."))}`}function Bl({guest:e},t){let n={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:e?void 0:Vt("current")},s=async r=>{await Ms(r.exact("password")||null),await Q("/")};return l`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${x(o("Download it all"),()=>Gs(Os("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${t?x(o("Delete account"),()=>gt(n,s)):p}
      </div>
    </section>
  `}async function di(e){let[{mail:t,types:n},s,r]=await Promise.all([Et(),fr(null),we()]);Ut(e);let a=s.find(({id:w})=>w===In()),i=s.find(({kind:w})=>w==="email"),c=t!=="sent",m={enable:vr,on:o("Turn on push"),off:o("Turn off push")},u={enable:()=>i?ns(i,{active:!0}):y("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},d=w=>l`<a href="/settings/account">${w}</a>`,h=()=>l`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?l`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:p}
      ${r.email_verified?ui(i,n,u):l`<p class="faint">
              ${et("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `,f=()=>l`
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${yr(s)}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${kr()?ui(a,n,m):l`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"||r.kid&&!r.email_verified?p:h()}
    ${r.kid?p:f()}
  `}var ns=({id:e},t)=>y("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),es=({types:e},t)=>e?.includes(t)??!0;function ui(e,t,{enable:n,on:s,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?p:l`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${_o(e)}</p>`:p}
      <div class="actions">${pt(s,n,{kind:"primary"})}</div>
    `;let i=ht(async m=>{await Yl(e,t,m.all("types")),Z(o("Saved."))}),c=Object.entries(t).map(([m,u])=>ft(u,"types",{value:m,on:es(e,m)}));return l`
    <p>${o("It is on.")} ${_o(e,a)}</p>
    <div class="actions">
      ${pt(r,()=>ns(e,{active:!1}))} ${gr(e)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${K(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function Yl(e,t,n){let s=(await U("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>n.includes(i)===es(e,i)?es(s,i):n.includes(i));await ns(e,{types:a.length<r.length?a:null})}var Wl=[J(30*se,Fe(30*se)),J(365*se,o("A year")),J(0,o("Until revoked"))],pi={public:{name:it("scope","Watch"),hint:o("See only what is public, as a scoreboard does.")},read:{name:it("scope","Read"),hint:o("See your games, secret cards too.")},play:{name:it("scope","Play"),hint:o("Read, and take turns as you.")},organise:{name:it("scope","Organise"),hint:o("Create and run your ladders and tournaments.")}};async function hi(){let[e,t]=await Promise.all([U("GET /v1/me/tokens",{}),U("GET /v1/me/devices",{})]),n=ht(async i=>{let{token:c}=await y("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),tr(o("Your new token"),c)}),s=Object.entries(pi).map(([i,{name:c,hint:m}])=>ft(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${Lt(o("Name"),"name")} ${Kt(o("Lasts for"),"expires_in_seconds",Wl)}
    </div>
    ${Xs(o("It may"),s)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${o("Personal tokens")}>
      <h2>${o("Personal tokens")}</h2>
      <p class="faint">
        ${et("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?mt(e,Dl,""):p}
      ${K(r,o("Create token"),n)}
    </section>
    <section class="card" aria-label=${o("Signed-in devices")}>
      <h2>${o("Signed-in devices")}</h2>
      ${mt(t,jl,"")}
    </section>
  `}var fi=({last_used_at:e})=>e?o("Used {when}",{when:gn(e)}):o("Never used");function Dl(e){let{id:t,name:n,scopes:s,expires_at:r}=e,a=[H((s??[]).map(m=>pi[m]?.name??m)),fi(e),r&&o("Ends on {date}",{date:nt(r)})],i=()=>y("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:o("Revoke {name}?",{name:n}),text:o("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:o("Revoke")};return l`<div class="row">
    ${bt(n,a.filter(Boolean).join(" · "))}
    ${x(o("Revoke"),()=>gt(c,ht(i)),{kind:"small",label:o("Revoke {name}",{name:n})})}
  </div>`}function jl(e){let{id:t,name:n,current:s}=e,r=()=>y("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${bt(n,s?o("This one"):fi(e))}
    ${s?p:pt(o("Sign out"),r,{kind:"small",label:o("Sign out {name}",{name:n})})}
  </div>`}var gi=yo;async function yi(e){let t=await y("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=t;Ut(e);let i={left:Fe(s),most:Fe(r)},c=n?o("Away until {when}",{when:vs(n)}):o("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${b("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(se/a))}
        <progress value=${s/r}></progress>
      </label>
      ${Hl(t)}
    </section>
  `}function Hl({away_until:e,bank_seconds:t}){if(e){let r=()=>y("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${pt(o("I am back"),r,{kind:"primary"})}
    </div>`}if(t<gi)return l`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=ht(r=>y("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=Qs(o("Time away"),"seconds",{units:[se,yo],min:gi,max:t,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return K(s,o("Start vacation"),n)}var Gl=[["account",o("Account"),mi],["notifications",o("Notifications"),di],["privacy",o("Privacy"),ci],["safety",o("Safety"),async()=>(await br()).safetySection()],["vacation",o("Vacation"),yi],["tokens",o("Tokens"),hi]],wi=()=>Gl.filter(([e])=>e!=="tokens"||!Tt());async function os({params:{section:e="account"},signal:t}){let[,n,s]=wi().find(([i])=>i===e)??[];if(!n||!s)return Pt(404);if(!E())return Pt(401);let r=await s(t),a=wi().map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":p}
        >${c}</a
      >`);return{title:n,view:()=>l`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var $i=o("This server sends no mail. If you forget your password, its host can reset it.");async function bi({query:e}){let t=ir(async(a,i)=>{let c=!a.isOn("leave_games");await Ss(a.text("username"),a.exact("password"),{bringsGames:c,code:i}),Mn().catch(()=>{}),await Ti(e)}),n=l`<a href="/forgot-password">${o("Forgot your password?")}</a>`,s=()=>[Ul(),ss(),Vt("current"),E()?.guest?ft(o("The guest's games are not mine"),"leave_games",{hint:o("Then the guest resigns them, and is deleted.")}):p],r=et("New here? <link>Sign up</link>",{link:_i("/sign-up")});return mo(o("Sign in"),()=>K(s(),o("Sign in"),t,{beside:n}),r)}function Ul(){let e=E();if(!e)return p;let t=e.guest?o("The games that you have played here as a guest come with you."):o("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function ki({query:e}){let{mail:t}=await Et(),n=async a=>{await As({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Ti(e)},s=()=>{let a=E();if(a&&!a.guest)return l`
        <p>
          ${o("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${xi(e)}>${o("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${o("Play on any device, and join ladders.")} ${a?o("Your games come with you."):""}
      </p>
      ${ss()} ${Vt("new")}
      ${Lt(o("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?o("The only way to reset a forgotten password."):$i})}
    `;return K(i,o("Sign up"),n,{isCheckedByServer:!0})},r=et("Have an account? <link>Sign in</link>",{link:_i("/sign-in")});return mo(o("Sign up"),s,E()?.guest===!1?p:r)}async function vi(){let e=o("Reset your password"),t=l`<a href="/sign-in">${o("Back to signing in")}</a>`;if((await Et()).mail!=="sent")return mo(e,()=>l`<p>${$i}</p>`,t);let n=!1,s=async i=>{let c=i.text("username");await y("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=o("If that account has a confirmed address, a link is on its way. It works for an hour.");return mo(e,()=>n?l`<p role="status">${r}</p>`:K(ss(o("Username or email")),o("Send a link"),s),t)}var ss=(e=o("Username"))=>Lt(e,"username",{autocomplete:"username"}),_i=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,mo=(e,t,n)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function xi(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var Ti=e=>Q(xi(e),{replace:!0});async function Oi({signal:e}){let[t,n,s]=await Promise.all([G(),qe("GET /v1/games",{status:"open",limit:50}),qe("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Ut(e);let r=Tt()?o("Nobody in your groups is waiting. Open a table, and they can join it."):o("Nobody is waiting. Open a table, and others can join it."),a=()=>l`
    <h2>${o("Games to watch")}</h2>
    ${Se(s.items,t,o("No public game is being played now."))} ${Ve(s)}
  `;return{title:o("Tables"),view:()=>l`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${I("plus")}${o("Open a table")}</a>
      </header>
      ${Se(n.items.filter(Fl),t,r)} ${Ve(n)}
      ${Tt()?p:a()}
    `}}var Fl=e=>Je(e)>0&&(e.visibility==="public"||e.you===null&&!qt(e));var ql=100,Si=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-ql).map(n=>{let{seat:s,text:r,isUndone:a}=n;return l`<li
          class="${s===null?"milestone":""} ${t.includes(n)?"new":""}"
        >
          ${s===null?p:Ot(s)}
          ${a?l`<s>${r}</s> <small>${o("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var mn=(e,t,n)=>l`<a class="button" href=${e}>${I(t)}${n}</a>`;function Ai(e,t,n){let{game:s}=e;return l`
    <div class="menu">
      <div class="actions">
        ${mn(`/rules/${t.key}`,"book-open",o("Rules"))}
        ${mn(`/learn/${t.key}`,"lightbulb",o("Learn to play"))}
        ${mn(`/games/${s.id}/replay`,"history",o("Replay"))}
        ${s.ladder_id?mn(`/ladders/${s.ladder_id}`,"trophy",o("Ladder")):p}
        ${s.tournament_id?mn(`/tournaments/${s.tournament_id}`,"trophy",o("Tournament")):p}
        ${e.isPlaying?[Xr(e,n),Zl(e,n)]:p}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=lt(s,r.seat),i=r.time_outs?b("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${dn(r.username)}>${a}</a>`:a}
            <small>${re(r)??i}</small>
            ${r.bot_level?p:vn(r,s.id)}
          </li>`})}
      </ul>
      ${rs(s,t)}
    </div>
  `}var rs=(e,t)=>nr([[o("Clock"),_s(e.clock)],[o("If it runs out"),Vl(e.time_outs_to_forfeit)],[o("Take-backs"),e.allows_take_backs?o("Allowed, unless something hidden has been seen since"):o("Not allowed")],[o("Who can watch"),Kl(e)],...Fs(t,e.options),...e.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]);function Kl({sealed:e,visibility:t,creator_id:n}){return e?o("Only the players, until the round ends"):t==="public"?o("Anyone"):n?o("Only the players"):o("Only members and organisers")}var Vl=e=>b("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Zl(e,t){let n={title:o("Resign this game?"),text:e.game.seats.length>2?o("You will rank below everyone who stays. If others play on, a bot takes your seat."):o("The game ends, and you lose it."),yes:o("Resign")},s=async()=>{e.accept(await y("POST /v1/games/{game_id}/resign",e.where)),t()};return x(o("Resign"),()=>gt(n,s),{icon:"flag"})}var as=({tournament_id:e,cancel_reason:t})=>!!e||t==="reseated";async function Ii(e){let t={},n=oe(async()=>{let{game:r}=e;r.status==="running"||!as(r)||!e.mySeat||(V.whenAnyComes(s,e.signal),t=await(r.tournament_id?Jl(r.tournament_id,r):zl(r)),C())}),s=()=>{Ht(n,e.signal).catch(()=>{})};return e.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&e.refresh().then(s)}),await n(),{view(){let{game:r}=e,{note:a,gameId:i}=t,c=r.cancel_reason==="reseated",m=l`<a class="button primary" href="/games/${i}"
        >${c?o("The new game"):o("Next game")}</a
      >`,u=l`<a class="button ${i?"":"primary"}" href=${jt(r)}
        >${r.tournament_id?o("Tournament"):o("Ladder")}</a
      >`;return l`
        ${a?l`<p class="note" role="status">${a}</p>`:p}
        ${tt(i,l`<div class="actions">${i?m:p}${u}</div>`)}
      `}}}async function Jl(e,t){let{your_game_id:n,you:s,status:r}=await y("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return n&&n!==t.id?{gameId:n}:r==="finished"?{note:o("The tournament has finished.")}:r!=="running"?{}:s?.status==="active"?{note:o("Any next game will show here.")}:{note:o("You are no longer in the tournament.")}}async function zl(e){let t={ladder_id:e.ladder_id??"",mine:!0,status:"running"},n=({account_id:a})=>e.seats.some(i=>i.account_id===a),{items:s}=await y("GET /v1/games",t);return{gameId:s.find(a=>a.created_at>e.created_at&&a.seats.every(n))?.id}}var[Ql,Xl]=["(min-width: 900px) and (min-height: 600px)","Escape"],is=()=>matchMedia(Ql).matches,uo=class{#t=null;constructor(t,n){this.usual=t,n.addEventListener("abort",()=>ke(this.close))}open(t){this.#t=t,is()||Ke(this.close),C()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,ke(this.close),C()};tab(t){let n=this.#e===t,s=n?0:t.unread?.()??0,r=s?b("{panel}, {count} unread","{panel}, {count} unread",s,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${F(t.icon,r,a,{pressed:n})}
      ${s?l`<span class="count" aria-hidden="true">${s}</span>`:p}
    </span>`}view(){let t=this.#e;if(!t)return p;let n=s=>s.key===Xl&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${n}>
        <header>
          <h2>${t.name}</h2>
          ${F("x",o("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!is()}get#e(){return this.#t??(is()?this.usual():null)}};async function Mi(e){let t=null,n=e.game.rematch_id,s=oe(async()=>{!n||!e.mySeat||(V.whenAnyComes(r,e.signal),t=await y("GET /v1/games/{game_id}",{game_id:n}),C())}),r=()=>{Ht(s,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,r())}),await s();let a=u=>()=>u().finally(s),i=u=>Q(`/games/${u.id}`),c=x(o("Rematch"),a(()=>y("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let d=l`<a class="button primary" href="/games/${u.id}"
      >${o("Go to the rematch")}</a
    >`,h=a(()=>Sn(u));if(u.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:_n(u)}),c];if(u.status==="finished")return[o("The rematch has been played."),d];if(u.status==="running")return[o("The rematch has started."),d];if(!qt(u))return[o("The rematch waits for {names}.",{names:H(xn(u))}),d,x(Ze(u)?o("Call it off"):o("Decline"),h)];let f=u.seats.find($=>$.account_id===u.creator_id)?.username??"",w=a(()=>On(u).then(i));return[`${o("{name} offers a rematch.",{name:f})} ${Tn(u)}`,x(o("Accept"),w,{kind:"primary"}),x(o("Decline"),h)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!t)return p;if(!e.game.allows_rematch)return p;let[u,...d]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:p}
        ${tt(u,l`<div class="actions">${d}</div>`)}
      `}}}function Ei(e,t){let n=e.annulled?null:e.result,s=e.you!==null&&n&&bo(e)[e.you]===1,r=e.result?o("The game counts for nothing."):o("The game has no result.");return l`
    <section class="ending ${s?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${s?I("trophy"):p}${kn(e)}</h2>
      ${e.sealed?l`<p class="faint">${o("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:p}
      ${n?tm(e,n,t):l`<p>${r} ${zs(e)}</p>`}
    </section>
  `}function tm(e,{reason:t},n){let{correction:s}=e,r=bo(e),a=n.resultColumns(e,e.state),i=e.seats.toSorted((c,m)=>r[c.seat]-r[m.seat]);return l`
    <p class="faint">${Js(e,t)} ${n.resultNote?.(e,e.state)}</p>
    ${s?l`<p>${zt("result_corrected",s.reason)}</p>`:p}
    <table>
      <thead>
        <tr>
          <th>${o("Place")}</th>
          <th>${o("Player")}</th>
          ${a.map(({heading:c})=>l`<th class="number">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(c=>l`<tr>
              <td>${hn(r[c.seat])}</td>
              <th scope="row">${lt(e,c.seat)} <small>${re(c)}</small></th>
              ${a.map(({cells:m})=>l`<td class="number">${m[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function po(e){let t={title:e.title,key:e.options.map},[n,s]=await Promise.all([G(),Bs(e),Pn(t)]),[r,a]=[n.find(({key:i})=>i===e.title),ee[e.title]];if(r&&a)return{title:r,client:a,map:s};throw new ct({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function cs(e){if(E()?.guest??!0)return;let{last_notification_id:t}=await y("GET /v1/me/overview",{}),n=String(Math.max(0,Number(t)-$e)),{items:s}=await y("GET /v1/me/notifications",{after:n,limit:$e});return s.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===e)}var Pi=({text:e})=>o("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Ci=(e,t="")=>l`<a class="button ${t}" href=${jt(e)}
    >${e.tournament_id?o("Tournament"):o("Ladder")}</a
  >`,Li=e=>l`
  <div class="note compact">
    <span role="alert">${Pi(e)}</span>${Ci(e,"small")}
  </div>
`,Ni=e=>wn(o("You no longer have this seat"),`${o("Only its players can open this game until the round ends.")} ${Pi(e)}`,Ci(e,"primary"));async function Ri({params:{code:e},signal:t}){let[n,s]=await Promise.all([y("GET /v1/join/{code}",{code:e}).catch(em),G()]);if(!n)return wn(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),E()?p:l`<a class="button" href=${At("/sign-in")}
            >${o("Sign in, if it is for your group")}</a
          >`);let r=s.find(({key:c})=>c===n.title),a=()=>Q(`/games/${n.id}`,{replace:!0});(n.you!==null||qt(n))&&!t.aborted&&a(),n.status==="open"&&Ut(t);let i=async()=>{await Mt(),await y("POST /v1/join/{code}",{code:e}).catch(nm),await a()};return{title:o("An invitation"),view:()=>Yi(n,r,i)}}function em(e){if(e instanceof ct&&e.status===404)return null;throw e}async function nm(e){throw await Gt(),e}function Bi({game:e,mySeat:t},n,s){if(e.status!=="open"||!t)return Yi(e,n,async()=>{await Mt(),await On(e),await Q(location.pathname)});let r={date:nt(e.expires_at??""),names:H(xn(e))},a=Je(e)||qt(e)?o("The game starts when every seat is taken. The table is open until {date}.",r):o("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${s.view()}
  </section>`;return He(e,n,a,om(e),i)}function Yi(e,t,n){let s=l`<a class="button" href="/new?title=${t.key}">${o("Start another")}</a>`;if(cr(e)){let i=o("This table closed before its game began. {reason}.",{reason:_n(e)});return He(e,t,i,je(s))}if(e.status!=="open"){let i=e.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${o("See the game")}</a>`;return He(e,t,i,je(c,s))}let r=l`<p class="faint">${Tn(e)}</p>`;if(qt(e)){let i=x(o("Decline"),()=>Wi(e)),c=je(x(o("Accept"),n,{kind:"primary"}),i);return He(e,t,o("A seat is kept for you."),[r,c])}if(!Je(e))return He(e,t,o("Every seat is taken, or kept for someone."),je(s));let a=et("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${At("/sign-in")}>${i}</a>`});return He(e,t,o("This table has room for you."),[r,je(x(o("Take a seat"),n,{kind:"primary"})),E()?p:l`<p class="faint">${a}</p>`])}var Wi=e=>Sn(e).then(()=>Q("/"));function om(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=Ze(e)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:t?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},s=()=>navigator.share({url:t??""}).catch(()=>{}),r=Ze(e)?o("Call off the table"):o("Leave");return l`
    ${t?l`<h2>${o("Invite with this link")}</h2>
            ${Hs(o("Invitation link"),t)}`:p}
    ${je(t&&"share"in navigator?x(o("Share"),s,{kind:"primary"}):p,x(r,()=>gt(n,()=>Wi(e))))}
  `}var je=(...e)=>l`<div class="actions">${e}</div>`;function sm(e,{status:t}){return t==="declined"?o("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?o("Invited"):o("Ready")}var He=(e,t,n,s,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${e.seats.map(a=>l`<li>${lt(e,a.seat)}<small>${sm(e,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${rs(e,t)}
      <a href="/rules/${t.key}">${o("Read the rules")}</a>
      <a href="/learn/${t.key}">${o("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Di=(e,t)=>[rm(e),am(e),im(e),cm(e,t)],ji=({events:e})=>e.filter(t=>t.type==="organiser_ruled");function rm(e){if(!e.game.clocks_paused||e.game.status!=="running")return p;let t=ji(e).findLast(({data:n})=>n.ruling==="clocks_paused")?.data.reason;return l`<div class="note compact">
    <span role="status"
      >${o("The clocks are paused, but you can play on.")}
      ${t?o("Reason: {reason}",{reason:t}):""}</span
    >
  </div>`}function am(e){let{game:t,mySeat:n,drafts:s}=e,r=ji(e).at(-1);if(!r||!n)return p;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",m=t.status==="running"?n.last_turn_seq:0;return c||r.seq<=Math.max(m,s.get("ruling-seen")??0)?p:ls(zt(a,i),()=>s.set("ruling-seen",r.seq),"")}var ls=(e,t,n="warning")=>l`
  <div class="note compact ${n}">
    <span role="alert">${e}</span>${F("x",o("Dismiss"),t)}
  </div>
`;function im({game:e}){let t=Ns(e.id);return t?ls(t,()=>Rs(e.id)):p}function cm({game:e,isPlaying:t,drafts:n},{lines:s}){let r=s.filter(({seq:m,events:u})=>u[0].type==="timed_out"&&m>(n.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return p;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?b("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):b("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:N(e,a)});return ls(c,()=>n.set("time-out-seen",r[r.length-1].seq))}async function Hi(e){try{return await lm(e)}catch(t){let s=t instanceof ct&&t.status===404&&await cs(e.params.id);if(!s)throw t;return Ni(s)}}async function lm({params:e,signal:t}){let[n]=await Promise.all([y("GET /v1/games/{game_id}",{game_id:e.id}),G()]),[{title:s,client:r,map:a},i]=await Promise.all([po(n),dr.open(n,t)]),c=!i.mySeat&&i.events.some(({type:M})=>M==="seat_moved"),[m,u,d]=await Promise.all([Mi(i),Ii(i),c&&cs(n.id)]),h=r.play(i,a),[f,w]=[new hr(i),new Le(i,r,a)],$={name:o("Chat"),icon:"message-circle",view:()=>f.view(),unread:()=>f.unread},g={name:o("Moves"),icon:"history",view:()=>Si(w)},T={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>Ai(i,s,O.close)},O=new uo(()=>i.hasCompany&&i.game.chat!=="off"?$:g,t);i.listeners.push(({type:M})=>{["game_finished","game_cancelled"].includes(M)&&(O.isOpen(T)&&O.close(),O.hidesTheBoard&&Z(o("The game is over.")))});let Y=()=>l`
    ${Ei(i.game,r)} ${h.dock()}
    <div class="actions closing">
      ${as(i.game)?u.view():m.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?o("Review"):o("Replay")}</a
      >
    </div>
  `;function v(){let{game:M}=i,j=[i.hasCompany?O.tab($):p,O.tab(g),O.tab(T)];return l`
      <div class="table ${M.status==="running"?"":"over"}">
        ${Pe(...mm(M),Ft(s),$n(s,M),[um(M),j])}
        <div class="banners">
          ${d?Li(d):p} ${Qr(i)}
          ${Di(i,w)}
        </div>
        ${O.view()} ${Ce(M,M.state,M.waiting_on,r)}
        ${w.view(()=>O.open(g))} ${un(()=>Ee(h.scene(w.news)))}
        <section class="dock" aria-label=${o("Your move")}>
          ${M.status==="running"?h.dock():Y()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:M,game_id:j,tournament_id:k}){return M==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&k===i.game.tournament_id:M!=="invited"?!1:(await i.refresh(),j===i.game.rematch_id)},view:()=>i.game.state?v():Bi(i,s,f)}}var mm=({tournament_id:e})=>e?[`/tournaments/${e}`,o("Back to the tournament")]:["/",o("My games")];function um(e){let t=Yo(e);if(!t.length)return p;let n=b("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${I("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var dm=700,pm=(e,t)=>D(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,ho=class{#t=null;constructor(t,n,s,r){this.game=t,this.signal=n,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:n,costliest:s})=>s.map(r=>({...r,seat:n}))).find(n=>n.version===t)}verdict(t){let n=this.turnAt(t);if(!n)return p;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:m}=n,u={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[m],d=(h,f,w,$)=>l`
      <p class=${h}>
        <b>${f}</b> <span>${this.inWords(w)}</span>
        <small>${o("{chance} to win",{chance:pn($)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${lt(this.game,s)} ${d("played",o("Played"),r,i-c)}
      ${d("better",u??o("Better"),a,i)}
    </div>`}view(t){let n=this.#t;if(this.game.status!=="finished")return p;if(this.game.sealed)return l`<small
        >${o("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!n){let s=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return x(o("Review with the coach"),s,{icon:"lightbulb"})}return n.status!=="ready"?l`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${o("The costliest turns")}>
      <small>${o("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(s=>this.#n(s,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Mt(),this.#t=await y("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){C(),await It(dm),this.signal.throwIfAborted();let n=()=>y("GET /v1/games/{game_id}/review",t);this.#t=await Ht(n,this.signal)}if(this.#t.status==="ready")return C();throw this.#t=null,new ct({status:500,detail:o("The coach could not finish. Ask again.")})}get#e(){let t=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,s)=>t(s)-t(n))}#n({seat:t,costliest:n},s){let r=n.map(({version:a,cost:i,win_chance:c})=>x(o("Turn {number}: −{loss}",{number:a,loss:ks(pm(c,i))}),()=>this.show(a),{kind:"small",pressed:a===s}));return l`<div class="actions">
      ${lt(this.game,t)}
      ${r.length?r:l`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var hm=900,fm=400;async function Gi({params:e,query:t,signal:n}){let s={game_id:e.id},r=await y("GET /v1/games/{game_id}",s),a=D(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=P=>y("GET /v1/games/{game_id}/versions/{version}",{...s,version:P}),[{title:c,client:m,map:u},d,h]=await Promise.all([po(r),U("GET /v1/games/{game_id}/events",s,1e3),i(a)]),f=new Map([[a,h]]),w=Bn(r,d,m,u),[$,g]=[a,h],T=null,O=oe(async()=>{let P=$;g=f.get(P)??await Ht(()=>i(P),n),f.set(P,g),C()}),Y=oe(async()=>{let P=`?turn=${$}${k.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",P),await It(fm)});function v(P){return $=D(P,1,r.version),Y(),C(),O().catch(St=>n.aborted||Promise.reject(St))}function M(P){T=null,v(P)}async function j(){let P=T={};for($===r.version&&($=0);T===P&&$<r.version&&!n.aborted;)await v($+1),await It(hm);T===P&&(T=null),C()}let k=new ho(r,n,M,P=>m.turnInWords(u,P));t.has("review")&&E()&&!r.sealed&&k.ask().catch(pr);let L=()=>l`
    <div class="actions transport">
      ${F("chevron-left",o("Previous turn"),()=>M($-1),{repeats:!0})}
      ${T?F("pause",it("replay","Pause"),()=>M($)):F("play",it("replay","Play"),()=>{j()})}
      ${F("chevron-right",o("Next turn"),()=>M($+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${ys(String($))}
        @input=${({target:P})=>M(+P.value)}
      />
      <small>${o("{number} of {total}",{number:$,total:r.version})}</small>
    </div>
  `;function _(P){let St=d.filter(z=>["resigned","forfeited"].includes(z.type)&&z.version>P),at=r.seats.map(z=>St.some(ne=>ne.seat===z.seat)?{...z,status:"playing"}:z);return{...r,seats:at}}function W(){let{state:P,secrets:St,version:at,waiting_on:z}=g,ne=k.turnAt(at),ps=ne?[]:w.filter(he=>he.events[0].version===at),zi=ps.flatMap(he=>he.events.map(go=>({event:go,delay:0}))),hs={game:r,state:P,secrets:St,news:zi,verdict:ne},Qi=l`<p class="caption" aria-live=${T?"off":"polite"}>
      ${ps.map(({text:he,isUndone:go})=>go?o("{turn} It was taken back later.",{turn:he}):he).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${Pe(`/games/${r.id}`,o("Back to the game"),Ft(c),$n(c,r),null)}
        ${Ce(_(at),P,z,m)}
        ${un(()=>Ee(m.scene(u,hs)))}
        <section class="dock" aria-label=${o("Replay")}>
          ${ne?k.verdict(at):Qi}
          <div class="more">${k.view(at)} ${m.details(u,hs)}</div>
          ${L()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:W}}var Ui={"/":Ua,"/new":si,"/tables":Oi,"/join/:code":Ri,"/games/:id":Hi,"/games/:id/replay":Gi,"/ladders":q("openLadders"),"/ladders/new":q("openNewLadder"),"/ladders/:id":q("openLadder"),"/ladders/:id/organise":q("openOrganising"),"/ladders/:id/members/:username":q("openMember"),"/tournaments":q("openTournaments"),"/tournaments/new":q("openNewTournament"),"/tournaments/:id":q("openTournament"),"/tournaments/:id/settings":q("openTournamentSettings"),"/tournaments/:id/organise":q("openTournamentOrganising"),"/players/:username":ri,"/inbox":oi,"/settings":os,"/settings/:section":os,"/admin":q("openAdmin"),"/admin/:section":q("openAdmin"),"/admin/:section/:item":q("openAdmin"),"/rules/:title":ii,"/learn/:title":Ga,"/sign-in":bi,"/sign-up":ki,"/about":q("openAbout"),"/about/:document":q("openAbout"),"/setup":q("openSetup"),"/setup/:step":q("openSetup"),"/forgot-password":vi};var Fi="dismissed-announcements",ms=()=>be()?.name??o("Trunkline");function qi(){let e=be()?.announcements??[],t=e.length&&fe(Fi)||[],n=s=>ge(Fi,[s,...t].slice(0,20));return e.filter(({id:s,ends_at:r})=>!t.includes(s)&&fn(r)>0).map(({id:s,text:r})=>l`
        <aside class="note announcement" aria-label=${o("Announcement")}>
          <span class="written" dir="auto">${r}</span>
          ${F("x",o("Dismiss the announcement"),()=>n(s))}
        </aside>
      `)}function Ki(){let{contact:e,documents:t=[]}=be()??{},n=[e&&l`<a href="/about">${o("Contact")}</a>`,t.includes("terms")&&l`<a href="/about/terms">${o("Terms")}</a>`,t.includes("privacy")&&l`<a href="/about/privacy">${o("Privacy")}</a>`].filter(Boolean);return n.length?l`<footer class="small-print">${n}</footer>`:p}function Vi(){let e=E();return!e?.admin&&!e?.moderator?p:l`<a class="button small staff-link" href="/admin"
    >${e.admin?o("Admin"):o("Moderation")}</a
  >`}var gm=Ds("icons/icon.svg"),fo={"/ladders":o("Ladders"),"/tournaments":o("Tournaments")},us=!1;Ue(()=>us=!1);function Zi(){let{page:e,key:t,isLoading:n}=$o(),s=V.gamesAwaitingMe().length,r=ms(),a=e?o("{page} · {site}",{page:e.title,site:r}):r;return document.title=s?`(${s}) ${a}`:a,l`
    ${e&&!e.fullScreen?wm(s):p}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&!e.fullScreen?qi():p}
      ${e&&location.pathname in fo?$m():p}
      ${tt(t,e?.view())} ${e&&!e.fullScreen?Ki():p}
    </main>
    <div class="notices" role="status">
      ${Es()?l`<p class="toast">${I("wifi-off")} ${o("Reconnecting…")}</p>`:p}
      ${fs()&&!us&&!e?.tellsOfSigningOut?ym():p}
      ${Cs()}
    </div>
  `}async function Ji(e){let t=$t(e),n=t!==location.pathname&&await ti(e);n&&(await $o().page?.tellsOf?.(e)||Z(n,t))}function ym(){let e=()=>{us=!0,C()};return l`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${At("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${e}>${I("x")}</button>
  </p>`}function wm(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${gm} alt="" width="32" height="32" /><bdi>${ms()}</bdi></a
      >
      ${Vi()}
      <nav aria-label=${o("Main")}>
        ${Ge("/","house",o("Play"),e)} ${Ge("/tables","users",o("Tables"))}
        ${Ge("/ladders","trophy",o("Compete"))}
        ${E()?[Ge("/inbox","bell",o("Inbox"),V.unread),Ge("/settings","settings",o("Settings"))]:Ge("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}var $m=()=>l`
  <nav class="tabs" aria-label=${o("Ways to compete")}>
    ${Object.entries(fo).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":p}>${t}</a>`)}
  </nav>
`;function Ge(e,t,n,s=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in fo&&e in fo;return l`
    <a href=${e} aria-current=${a?"page":p}>
      ${I(t)}<span>${n}</span>
      ${s?l`<span class="count">${s>99?"99+":s}</span>`:p}
    </a>
  `}var bm=1e3,km=6e5;So();js();ws(Zi);var ds=Us(Ui);Ps(Ji);Ls();Ue(({here:e})=>e?C():Gt());Ue(()=>be()?.private&&Ws().catch(()=>{}));addEventListener("resize",C);setInterval(()=>document.hidden||$s(),bm);ds.then(()=>E()&&we()).then(C,()=>{});ds.then(vm);ds.then(_m).then(Mn).catch(()=>{});function vm(){let e=()=>document.hidden||Ys().catch(()=>{});e(),setInterval(e,km),document.addEventListener("visibilitychange",e)}async function _m(){let e="/service-worker.js",{trustedTypes:t}=window,n=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
